// A match's key lies about on paper, so it can do little, and not for long.
import { printScore } from "../../../competition/score.js";
import { teamThatHas } from "../../../league/results/eligibility.js";
import { matchOf, type Figures } from "../../../league/results/figures.js";
import { dateOfSide } from "../../../league/season/dates.js";
import { isOnLanes, type Match, type ScoreLine, type Season } from "../../../league/season/season.js";
import type { TypedScores } from "../../../protocol/leagues/requests.js";
import { bowlingDayNow } from "../../centre/centre.js";
import { allowLeague, forbid } from "../../platform/access/actor.js";
import type { Work } from "../../platform/commands/command.js";
import { reject } from "../../platform/http/rejection.js";
import { checkUnlocked } from "../save.js";
import { leagueOfMatch } from "../store/load.js";
import { lockLeague } from "../store/seasons.js";

const isPast = (season: Season, match: Match, today: string): boolean =>
  match.sides.every((side) => dateOfSide(season, match, side) < today);

/** `today` is the centre's bowling day. */
export function checkKeyStillWorks(figures: Figures, matchId: string, today: string): void {
  const match = matchOf(figures.season, matchId);
  checkUnlocked(figures.season);
  checkNotOnLanes(match);
  if (figures.match(matchId).sealed) {
    reject(409, "recap_signed", "The recap is signed. Only the secretary can correct it, or reopen it.");
  }
  if (match.postponed) reject(409, "match_postponed", "This match is postponed. Ask the secretary to give it a date.");
  if (isPast(figures.season, match, today)) {
    reject(403, "key_stopped", "This code stopped on the morning after the match. Give the scores to the secretary.");
  }
}

export function checkNotOnLanes(match: Match): void {
  if (isOnLanes(match)) reject(409, "match_in_play", "This match is being scored on the lanes. Use its console.");
}

export function checkOnlyScores({ replace, keepLaterHandicaps, date, lines }: TypedScores): void {
  if (replace) forbid("Only the secretary can replace games that were bowled on the lanes.");
  if (keepLaterHandicaps) forbid("Only the secretary can keep later weeks' handicaps.");
  if (date || lines.some((line) => line.date !== undefined)) forbid("Only the secretary can change a date.");
}

/** Refuses what a match's key has made of its match, if that is for the secretary to decide. */
export function checkCaptainsPart(before: Figures, edited: Season, matchId: string): void {
  const match = matchOf(before.season, matchId);
  const nameOf = (id: string | null): string => before.lookup.members.get(id ?? "")?.name ?? "That slot";
  for (const [index, side] of match.sides.entries()) {
    const { lines, partners = [] } = matchOf(edited, matchId).sides[index]!;
    for (const was of side.lines) {
      const now = lines.find(({ bowlerId }) => bowlerId === was.bowlerId);
      if (ofOtherDays(was) === ofOtherDays(now)) continue;
      forbid(`${nameOf(was.bowlerId)} has games of another day, which only the secretary can change.`);
    }
    const known = before.match(matchId).sides.find(({ teamId }) => teamId === side.teamId)?.lines ?? [];
    const knownIds = known.flatMap((line) => line.crew ?? line).map(({ bowlerId }) => bowlerId);
    for (const bowlerId of [...lines.map((line) => line.bowlerId), ...partners]) {
      if (bowlerId === null || knownIds.includes(bowlerId)) continue;
      const teamId = teamThatHas(before.lookup, match, side, bowlerId);
      if (teamId) forbid(`${nameOf(bowlerId)} bowls for ${before.lookup.teamName(teamId)}. Ask the secretary.`);
    }
  }
}

function ofOtherDays(line: ScoreLine | undefined): string {
  const games = line?.games.flatMap((score, game) =>
    score && (score.date ?? line.date) ? [game, printScore(score), score.date] : [],
  );
  return [line?.date, ...(games ?? [])].join();
}

/** Before a match gets a new key, its old one is revoked. So are the league's that have stopped, or they would pile up. */
export async function revokeEarlierKeys(work: Work, matchId: string): Promise<void> {
  const leagueId = await leagueOfMatch(work.db, matchId);
  allowLeague(work.actor, leagueId);
  const { season } = await lockLeague(work, leagueId);
  const today = await bowlingDayNow(work.db);
  const stopped = season.matches.filter((match) => !match.postponed && isPast(season, match, today));
  await work.db.key.updateMany({
    where: { matchId: { in: [matchId, ...stopped.map(({ id }) => id)] }, revokedAt: null },
    data: { revokedAt: new Date() },
  });
}
