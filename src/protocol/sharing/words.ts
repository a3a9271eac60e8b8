// A result in words, for a link's preview and for its picture. No schemas here, so that pages can import it.
import { counted, pointsInWords, printPoints } from "../../league/results/words.js";
import { disciplines } from "../../scoring/discipline.js";
import type { Match, MatchSide } from "../leagues/match.js";
import type { Standings } from "../leagues/standings.js";
import type { SharedGame } from "./game.js";

/** Leaves out the parts that do not apply. */
export const dotted = (...parts: (string | false | 0 | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

export function gameHeadline({ name, status, score }: SharedGame): string {
  if (status === "finished") return `${name} bowled ${score.total}`;
  return status === "in-play" ? `${name} has ${score.total} so far` : `${name} stopped on ${score.total}`;
}

export function gameOccasion({ match, tournament, discipline, number }: SharedGame): string {
  const where = match ? dotted(match.league, match.occasion ?? `Week ${match.week}`) : "Open play";
  return dotted(
    tournament ? dotted(tournament.name, tournament.occasion) : where,
    `Game ${number}`,
    discipline !== "tenpin" && disciplines[discipline].title,
  );
}

/** Why the total is not an ordinary final score. Empty when it is one. */
export function gameCaution({ status, incomplete, score, tournament }: SharedGame): string {
  const { relief, kind, penalty } = score;
  return dotted(
    status === "in-play" && "Not final: still being bowled",
    status === "stopped" && "Not final: bowling stopped before the end",
    relief
      ? `${relief.name} bowled from frame ${relief.fromFrame}`
      : incomplete && (tournament ? "The ninth and tenth frames only" : "An incomplete game"),
    kind === "pacer" && "Bowled as a pacer",
    penalty && `Fouls −${penalty}`,
  );
}

/** As "7 strikes · 2 spares". Empty for a total alone. */
export function marksText({ score }: SharedGame): string {
  const balls = score.frames.flatMap((frame) => frame.balls).filter(({ free }) => !free);
  const [strikes, spares] = ["X", "/"].map((sign) => balls.filter(({ mark }) => mark === sign).length);
  return dotted(strikes && counted(strikes, "strike"), spares && counted(spares, "spare"));
}

/** A match has a score from the moment that any of its points are settled. */
export const hasScore = ({ status, sides }: Match): boolean =>
  status === "finished" || sides.some(({ games }) => games.some(({ points }) => points !== null));

export function matchHeadline(match: Match): string {
  const [first, second] = [...match.sides].sort((a, b) => b.points - a.points) as [MatchSide, MatchSide?];
  const isOver = match.status === "finished";
  if (!hasScore(match)) return second ? `${first.team} v ${second.team}` : `${first.team} have a bye`;
  if (!second) return `${first.team} ${isOver ? "take" : "have"} ${pointsInWords(first.points)} on a bye`;
  const score = `${printPoints(first.points)}–${printPoints(second.points)}`;
  if (first.points !== second.points) return `${first.team} ${isOver ? "beat" : "lead"} ${second.team} ${score}`;
  return `${first.team} and ${second.team} ${isOver ? "tie" : "are level at"} ${score}`;
}

export function matchState({ status, provisional, sheetId }: Match): string {
  if (status === "finished") return provisional ? "Not final: a handicap is provisional" : "Final";
  if (status === "postponed") return "Not final: postponed";
  return status === "partial" || sheetId ? "Not final: partly bowled" : "To be bowled";
}

type Parts = { splitAfterWeeks: number[] };

/** A part of a split season, as "Second half" or "Part 3". */
export function partName(number: number, { splitAfterWeeks }: Parts): string {
  if (splitAfterWeeks.length > 1) return `Part ${number}`;
  return number === 1 ? "First half" : "Second half";
}

export function standingsHeadline({ week, status, part }: Standings, rules: Parts): string {
  const when = { upcoming: "before", partial: "during", finished: "after" }[status];
  return `${part ? `${partName(part.number, rules)} standings` : "Standings"} ${when} week ${week}`;
}

/** Why the week's table may still move. Empty when nothing is awaited. */
export function standingsCaution({ week, status, provisional, unfinished }: Standings): string {
  const awaited = unfinished.filter((match) => status !== "upcoming" || match.week < week).length;
  if (awaited > 0) return `Not final: ${awaited} ${awaited === 1 ? "match has" : "matches have"} points still to give`;
  return provisional && status !== "upcoming" ? "Not final: a handicap is provisional" : "";
}
