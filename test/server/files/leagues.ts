import { bodyOf } from "../../support/client.js";

/** A league in the shape of the sample files, with no teams yet. */
export async function newLeague(api, more = {}) {
  const league = { name: "Tuesday Pairs", teamSize: 2, gamesPerMatch: 3, weeks: 6, startDate: "2026-09-08", ...more };
  return bodyOf(await api.post("/leagues", league)).id as string;
}

export const importInto = (api, league: string, kind: string, file: string | Buffer, query = {}) =>
  api.post(`/leagues/${league}/import/${kind}`).query(query).type("application/octet-stream").send(Buffer.from(file));
