/** A name as it is searched for: in lower case and without accents. The server and the pages must agree on it. */
export function searchNameOf(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
