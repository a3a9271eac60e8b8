import { isDeepStrictEqual } from "node:util";
import { printScore, type Score } from "../../../competition/score.js";
import { ownDateOfLine } from "../../../league/season/dates.js";
import { withLines } from "../../../league/season/entry.js";
import type { ScoreLine, Side } from "../../../league/season/season.js";
import type { FileSide } from "../read/sides.js";
import type { Draft } from "./draft.js";

const samePlace = (a: ScoreLine, b: Pick<ScoreLine, "bowlerId" | "slot">): boolean =>
  a.bowlerId === b.bowlerId && (a.bowlerId !== null || a.slot === b.slot);

/**
 * The file's rows become the side's lines. `typed` is the side's games as an export writes them: one that reads the
 * same in the file is kept as it is, with the balls behind it.
 */
export function mergeSide(draft: Draft, side: Side, file: FileSide, typed: string[][]): Side {
  const { changes, season } = draft;
  const nameOf = (id: string | null): string => season.members.find((member) => member.id === id)?.name ?? "Vacant";
  let added = 0;

  function mergeGame(old: ScoreLine | undefined, game: number, score: Score | null, row = file.row): Score | null {
    const before = old?.games[game] ?? null;
    const was = (old && typed[side.lines.indexOf(old)]?.[game]) ?? "";
    if (was === printScore(score)) {
      if (!before || !score || before.slot === score.slot) return before;
      changes.change(
        "bowlers",
        row,
        `${nameOf(old!.bowlerId)}, week ${file.week}: game ${game + 1} is in another slot.`,
      );
      const { slot: _, ...kept } = before;
      return score.slot ? { ...kept, slot: score.slot } : kept;
    }
    if (!old || !before) {
      added++;
      return score;
    }
    const which = `${nameOf(old.bowlerId)}, week ${file.week}, game ${game + 1}`;
    const message = `${which}: ${was || "a game in play"} ${score ? `becomes ${printScore(score)}` : "is taken out"}.`;
    if (score) changes.change("games", row, message);
    else changes.removeGame(row, message);
    if (before.onLanes) changes.replacesBowled.push({ ...row.place(`game ${game + 1}`), message });
    return score;
  }

  const lines = file.lines.map(({ row, bowlerId, slot, date, games }): ScoreLine => {
    const old =
      side.lines.find((line) => line.bowlerId === bowlerId && line.slot === slot) ??
      side.lines.find((line) => samePlace(line, { bowlerId, slot }));
    if (old && old.slot !== slot) {
      changes.change("bowlers", row, `${nameOf(bowlerId)}, week ${file.week}: slot ${old.slot} becomes ${slot}.`);
    }
    const isRedated = date && (!old || ownDateOfLine(old) !== date);
    if (old && isRedated) {
      changes.change("bowlers", row, `${nameOf(bowlerId)}, week ${file.week}: bowled on ${date}.`);
    }
    return {
      ...old,
      bowlerId,
      slot,
      ...(isRedated && { date }),
      games: games.map((score, game) => mergeGame(old, game, score, row)),
    };
  });
  for (const gone of side.lines.filter((line) => !lines.some((kept) => samePlace(line, kept)))) {
    gone.games.forEach((_, game) => mergeGame(gone, game, null));
  }

  const who = `Week ${file.week}, ${file.team}`;
  if (added > 0) changes.add("games", file.row, `${who}: ${added} ${added === 1 ? "game" : "games"}.`, added);
  const forfeit = file.lines.find((line) => line.forfeit)?.forfeit;
  const forfeits = forfeit && !isDeepStrictEqual(forfeit, side.forfeit);
  if (forfeits) changes.change("matches", file.row, `${who}: forfeits game ${forfeit.games.join(", ")}.`);

  return withLines(forfeits ? { ...side, forfeit } : side, lines);
}
