import type { BowlerView } from "../../protocol/bowlers/bowler.js";
import { unknownBowler } from "../bowlers/bowlers.js";
import type { Db } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { sheetPart, type Stamp, type TopicSource } from "../platform/live/topic.js";
import { sheetsAt } from "../sheets/load.js";
import { sheetView } from "../sheets/view.js";

interface Whereabouts {
  id: string;
  name: string;
  sheetId: string | null;
  version: number | null;
}

/** Each bowler, with the latest sheet that they are on among those still on lanes. */
function whereabouts(db: Db, ids: string[]): Promise<Whereabouts[]> {
  return db.$queryRaw`
    SELECT DISTINCT ON (b.id) b.id, name, s.id AS "sheetId", version
    FROM "Bowler" b
    LEFT JOIN (SELECT * FROM "Sheet" WHERE id IN (SELECT "sheetId" FROM "Lane")) s
      ON b.id = ANY("bowlerIds") AND (
        setup->'lines' @> jsonb_build_array(jsonb_build_object('bowlerId', b.id))
        OR NOT setup->'removed' @> jsonb_build_array(jsonb_build_object('bowlerId', b.id)))
    WHERE b.id = ANY(${ids})
    ORDER BY b.id, "openedAt" DESC`;
}

const stampOf = ({ name, sheetId, version }: Whereabouts): Stamp => ({
  name,
  ...(sheetId && { [sheetPart(sheetId)]: version! }),
});

export function bowlerTopic(house: House): TopicSource<BowlerView> {
  return {
    async read(id) {
      const row = (await whereabouts(house.db, [id]))[0] ?? unknownBowler();
      const sheet =
        row.sheetId && (await sheetsAt(house, [{ id: row.sheetId, version: row.version! }])).get(row.sheetId);
      return { view: { bowler: { id, name: row.name }, sheet: sheet ? sheetView(sheet) : null }, stamp: stampOf(row) };
    },
    stamps: async (ids) => new Map((await whereabouts(house.db, ids)).map((row) => [row.id, stampOf(row)])),
  };
}
