import type { Pot } from "../../pots/pot.js";
import { withDraw } from "../../pots/selling.js";
import type { GamesEvent, GamesListener } from "../games/events.js";
import type { Work } from "../platform/commands/command.js";
import { lot } from "../platform/lot.js";
import { potOwnerOf } from "../tournaments/pots.js";
import { lockTournament } from "../tournaments/store/load.js";
import { lockHost } from "./host.js";
import { announcePots } from "./live.js";
import { loadPots, type SettledPots } from "./load.js";
import { placeOfRow } from "./place.js";
import { logged, savePots } from "./save.js";

function drawn(work: Work, settledPots: SettledPots): Pot[] {
  const open = settledPots.pots.filter(({ status }) => status === "undrawn");
  return open.map(({ pot }) =>
    logged(
      work,
      { ...withDraw(settledPots, pot, lot), drawnByScore: true },
      `drawn with the ${settledPots.field.kind}’s first score`,
    ),
  );
}

/** A score that was typed into the wrong week must not end the selling for good. */
function reopened(work: Work, { pots, host, field }: SettledPots): Pot[] {
  if (host.isOnLanes()) return [];
  const slips = pots.filter(({ pot }) => pot.drawnByScore && !pot.calledOff && pot.handovers.length === 0);
  return slips.map(({ pot }) =>
    logged(
      work,
      { ...pot, draw: null, drawnByScore: false },
      `opened again, since the ${field.kind} has no score after all`,
    ),
  );
}

async function potOwnersOf(work: Work, { kind, id }: NonNullable<GamesEvent["owner"]>): Promise<string[]> {
  if (kind === "league") return [id];
  const { squads } = (await lockTournament(work, id)).tournament;
  return Object.keys(squads).map((squadId) => potOwnerOf(id, squadId));
}

/** A pot that nobody has drawn is drawn with its field's first finished game. Nothing here may refuse that game. */
export const drawAtFirstGame: GamesListener = async (work, { owner, changes }) => {
  if (!owner) return;
  const { db, house } = work;
  announcePots(work, owner.id);
  const mayReopen = changes.some(({ change }) => change === "taken back");
  const wanted = [{ open: true }, ...(mayReopen ? [{ state: { path: ["drawnByScore"], equals: true } }] : [])];
  const where = { ownerId: { in: await potOwnersOf(work, owner) }, OR: wanted };
  for (const row of await db.pot.groupBy({ by: ["ownerKind", "ownerId", "round"], where })) {
    const settledPots = await loadPots(house, db, await lockHost(work, placeOfRow(row)), []);
    await savePots(
      work,
      settledPots,
      settledPots.field.hasBegun ? drawn(work, settledPots) : reopened(work, settledPots),
    );
  }
};
