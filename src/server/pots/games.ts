import { withDraw } from "../../pots/selling.js";
import type { GamesListener } from "../games/events.js";
import { lockLeague } from "../leagues/store/seasons.js";
import { announcePots } from "./live.js";
import { loadStanding } from "./load.js";
import { logged, lot, savePots } from "./save.js";

/** A pot that nobody has drawn is drawn with its night's first finished game. Nothing here may refuse that game. */
export const drawAtFirstGame: GamesListener = async (work, { owner }) => {
  if (owner?.kind !== "league") return;
  const { db, house } = work;
  announcePots(work, owner.id);
  for (const { round } of await db.pot.groupBy({ by: ["round"], where: { ownerId: owner.id, open: true } })) {
    const standing = await loadStanding(house, db, await lockLeague(work, owner.id), round, []);
    if (!standing.field.hasBegun) continue;
    const open = standing.pots.filter(({ status }) => status === "undrawn");
    const drawn = open.map(({ pot }) =>
      logged(work, withDraw(standing, pot, lot), "drawn with the night’s first score"),
    );
    await savePots(work, standing, drawn);
  }
};
