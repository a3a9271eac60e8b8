// A tournament's board, in the words that phones and TVs share.
import { dotted } from "../../../protocol/sharing/words.js";
import { counted, listInWords, placeInWords } from "../../../protocol/sport.js";
import type { Board, BoardRow } from "../../../protocol/tournaments/views.js";
import { placeText } from "../sheet/reading.js";

export const PACE_NOTE = "Ranked by pace: the total so far, with each frame still to come at the field’s average.";

export const STATUS_WORDS: Record<Board["status"], string> = {
  waiting: "Waiting for the cut",
  ready: "Not started",
  "in-play": "In play",
  over: "Finished",
};

export const boardTitle = ({ event, title }: Board): string => dotted(event, title);

export const isKnockout = ({ kind }: Pick<Board, "kind">): boolean => kind === "stepladder" || kind === "bracket";

/** As "4th", for among words. A place that is shared is 4= there too. */
export const rankText = ({ place, tied }: { place: number; tied: boolean }): string =>
  tied ? placeText({ place, tied }) : placeInWords(place);

/** How far an entry has got, as "Game 2, frame 4". */
export function progressText({ frames, withdrawn, onLanes }: BoardRow): string {
  if (withdrawn) return "Withdrawn";
  if (frames === 0) return "";
  const game = Math.ceil(frames / 10);
  const frame = frames - 10 * (game - 1);
  // A frame counts once it is begun, so the tenth may still be under way.
  return frame === 10 && !onLanes ? `After ${counted(game, "game")}` : `Game ${game}, frame ${frame}`;
}

/** What an entry must still knock down, if the rest keep their pace. */
export function needsText({ toCut, toCash }: BoardRow): string {
  const needs = [toCut && `${toCut} for the cut`, toCash && `${toCash} to cash`].filter(Boolean);
  if (needs.length > 0) return `Needs ${needs.join(", ")}`;
  if (toCut === 0) return "Has enough for the cut";
  return toCash === 0 ? "Has enough to cash" : "";
}

/** The lines that run under a row. Those who share the last place that counts are all above its line. */
export function linesUnder({ rows, cutAfter, cashAfter }: Board, index: number): string[] {
  const { place } = rows[index]!;
  const next = rows[index + 1];
  if (place === null || !next) return [];
  const nextPlace = next.place ?? Infinity;
  const isUnder = (last: number | null): boolean => last !== null && place <= last && nextPlace > last;
  return [
    ...(isUnder(cutAfter) ? [`Cut line: the top ${cutAfter} go on`] : []),
    ...(isUnder(cashAfter) ? [`Cash line: ${counted(cashAfter!, "place")} paid`] : []),
  ];
}

export function tieText({ entries, places }: Board["ties"][number]): string {
  const last = places > 1 ? `the last ${places} places` : "the last place";
  return `${listInWords(entries.map(({ name }) => name))} are level for ${last} in the cut.`;
}

export function rollOffText({ entries, frames }: Board["rollOffs"][number]): string {
  const scores = entries.map(({ name, total }) => (total === null ? `${name} still bowling` : `${name} ${total}`));
  return `Roll-off over ${frames === 2 ? "the ninth and tenth frames" : "a game"}: ${scores.join(", ")}.`;
}
