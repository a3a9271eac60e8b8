/** A page of the centre at `url`, opened with a key. A fragment is never sent to a server, so it stays out of every log. */
export const keyLink = (url: string, page: string, secret: string): string =>
  `${url.replace(/\/$/, "")}${page}#key=${encodeURIComponent(secret)}`;

/** Drawn here, so that a key never travels in an address. */
export async function qrPicture(link: string): Promise<string> {
  return (await import("qrcode")).toDataURL(link, { scale: 8 });
}
