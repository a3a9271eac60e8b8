import { isOnLanes } from "../../league/season/season.js";
import type { Pot } from "../../pots/pot.js";
import { withDraw } from "../../pots/selling.js";
import type { GamesListener } from "../games/events.js";
import { lockLeague } from "../leagues/store/seasons.js";
import type { Work } from "../platform/commands/command.js";
import { lot } from "../platform/lot.js";
import { announcePots } from "./live.js";
import { loadStanding, type Standing } from "./load.js";
import { logged, savePots } from "./save.js";

function drawn(work: Work, standing: Standing): Pot[] {
  const open = standing.pots.filter(({ status }) => status === "undrawn");
  return open.map(({ pot }) =>
    logged(work, { ...withDraw(standing, pot, lot), drawnByScore: true }, "drawn with the night’s first score"),
  );
}

/** A score that was typed into the wrong week must not end the selling for good. */
function reopened(work: Work, { pots, figures, week }: Standing): Pot[] {
  if (figures.lookup.matches(week).some(isOnLanes)) return [];
  const slips = pots.filter(({ pot }) => pot.drawnByScore && !pot.calledOff && pot.handovers.length === 0);
  return slips.map(({ pot }) =>
    logged(work, { ...pot, draw: null, drawnByScore: false }, "opened again, since the night has no score after all"),
  );
}

/** A pot that nobody has drawn is drawn with its night's first finished game. Nothing here may refuse that game. */
export const drawAtFirstGame: GamesListener = async (work, { owner, changes }) => {
  if (owner?.kind !== "league") return;
  const { db, house } = work;
  announcePots(work, owner.id);
  const mayReopen = changes.some(({ change }) => change === "taken back");
  const wanted = [{ open: true }, ...(mayReopen ? [{ state: { path: ["drawnByScore"], equals: true } }] : [])];
  for (const { round } of await db.pot.groupBy({ by: ["round"], where: { ownerId: owner.id, OR: wanted } })) {
    const standing = await loadStanding(house, db, await lockLeague(work, owner.id), round, []);
    await savePots(work, standing, standing.field.hasBegun ? drawn(work, standing) : reopened(work, standing));
  }
};
