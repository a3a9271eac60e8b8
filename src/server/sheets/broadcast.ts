import { cueOf } from "../../play/cue.js";
import { scoreCard } from "../../play/score-card.js";
import { bowlerIdsOf, cardOf, lineOf, peopleOn, type Entry, type Sheet } from "../../play/sheet.js";
import type { Live } from "../platform/live/live.js";
import { ownerTopic } from "./owners.js";
import { sheetView } from "./view.js";

/** The known bowlers who are on the sheet now. */
export const bowlersOn = ({ lines }: Sheet): string[] => bowlerIdsOf(peopleOn({ lines, removed: [] }));

/** Every topic whose view shows this sheet. */
export function topicsOf(sheet: Sheet): string[] {
  return [
    `sheet:${sheet.id}`,
    "centre",
    ...sheet.lanes.map((lane) => `lane:${lane}`),
    ...bowlersOn(sheet).map((id) => `bowler:${id}`),
  ];
}

export function broadcastRoll(live: Live, sheet: Sheet, lane: number, entry: Entry): void {
  const { line, game, frame } = entry as Required<Entry>;
  const card = cardOf(lineOf(sheet, line), game);
  const { version, up, last, status, match } = sheetView(sheet);
  const score = scoreCard(sheet.discipline, card);
  const cue = cueOf(sheet.discipline, card, frame);
  live.roll(
    {
      sheetId: sheet.id,
      version,
      lane,
      line,
      game,
      frame,
      score,
      up,
      last,
      status,
      ...(match && { match }),
      ...(cue && { cue }),
    },
    topicsOf(sheet),
    sheet.owner && ownerTopic(sheet.owner),
  );
}
