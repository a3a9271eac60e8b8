// Our match is over.
import { placeInWords } from "../../competition/ranking.js";
import type { Figures } from "../../league/results/figures.js";
import type { MatchResult, SideResult } from "../../league/results/results.js";
import { listInWords, pointsInWords, printPoints } from "../../league/results/words.js";
import { addDays } from "../../league/schedule/calendar.js";
import { hasScores } from "../../league/season/season.js";
import { matchPath } from "../../protocol/sharing/paths.js";
import { bowlingDayNow } from "../centre/centre.js";
import type { SeasonListener } from "../leagues/events.js";
import { readLeague } from "../leagues/store/seasons.js";
import { post, type Letter } from "../platform/outbox/outbox.js";
import { NEWS_DAYS } from "./followed.js";
import { DAY_MS, type Kind } from "./message.js";
import { lettersTo, membersAmong, readersOf } from "./subscriptions.js";

interface Result {
  leagueId: string;
  matchId: string;
  teamId: string;
}

function newlyFinished(before: Figures, after: Figures): MatchResult[] {
  const unchanged = new Set(before.season.matches);
  const wasFinished = ({ id, week }: MatchResult): boolean =>
    week <= before.season.weeks.length &&
    before.matches(week).some((match) => match.id === id && match.status === "finished");
  return after.season.matches
    .filter((match) => !unchanged.has(match) && match.sides.some((side) => hasScores(side) || side.forfeit))
    .flatMap(({ id, week }) => after.matches(week).find((match) => match.id === id) ?? [])
    .filter((match) => match.status === "finished" && !wasFinished(match));
}

/** The roster, and whoever bowled for it. */
function peopleOf({ lookup }: Figures, week: number, { teamId, lines }: SideResult): string[] {
  const bowling = lines.flatMap((line) => line.crew ?? line).flatMap(({ bowlerId }) => bowlerId ?? []);
  return [...lookup.roster(week, teamId).map(({ id }) => id), ...bowling];
}

export const tellResults: SeasonListener = async (work, before, after) => {
  const leagueId = after.season.id;
  const finished = newlyFinished(before, after);
  if (finished.length === 0) return;
  const since = addDays(await bowlingDayNow(work.db), -NEWS_DAYS);
  const letters: Letter[] = [];
  for (const { id: matchId, week, date, sides } of finished) {
    if (sides.every((side) => (side.date ?? date) < since)) continue;
    for (const side of sides) {
      const readers = await readersOf(work, "result", membersAmong(leagueId, peopleOf(after, week, side)));
      letters.push(...lettersTo(readers, ourResult, { leagueId, matchId, teamId: side.teamId }));
    }
  }
  await post(work, letters);
};

function titleOf(ours: SideResult, theirs: SideResult | undefined): string {
  if (!theirs) return `${ours.team} took ${pointsInWords(ours.points)} on the bye`;
  const score = `${printPoints(ours.points)}–${printPoints(theirs.points)}`;
  if (ours.points === theirs.points) return `${ours.team} tied with ${theirs.team} ${score}`;
  return `${ours.team} ${ours.points > theirs.points ? "beat" : "lost to"} ${theirs.team} ${score}`;
}

function placeLine(figures: Figures, { week, kind }: MatchResult, teamId: string): string | undefined {
  const { teams, status } = figures.standings(Math.max(week, figures.latestWeek));
  const team = teams.find(({ id }) => id === teamId);
  if (kind || !team) return undefined;
  const place = `${team.tied ? "tied for " : ""}${placeInWords(team.place)} of ${teams.length}`;
  return `${team.name} stand ${place}${status === "finished" ? "" : ", with other matches still to finish"}.`;
}

export const ourResult: Kind<Result> = {
  name: "result",
  subject: "result",
  isPersonal: true,
  lifeMs: DAY_MS,
  async write(house, { leagueId, matchId, teamId }, readerId) {
    const figures = await readLeague(house, leagueId);
    const match = figures.match(matchId);
    const ours = match.sides.find((side) => side.teamId === teamId);
    if (!ours || match.status !== "finished") return undefined;
    const games = ours.lines.find(({ bowlerId }) => bowlerId === readerId)?.games ?? [];
    const own = games.flatMap((game) => (game?.kind === "bowled" ? game.total : []));
    const series = own.length > 1 ? `, for ${own.reduce((sum, total) => sum + total)}` : "";
    const lines = [
      `${figures.season.name}, ${match.occasion ?? `week ${match.week}`}.`,
      own.length > 0 ? `${figures.lookup.members.get(readerId)?.name} bowled ${listInWords(own)}${series}.` : undefined,
      placeLine(figures, match, teamId),
    ];
    return {
      title: titleOf(
        ours,
        match.sides.find((side) => side !== ours),
      ),
      lines: lines.filter((line) => line !== undefined),
      path: matchPath(leagueId, match),
      action: "See the recap",
    };
  },
};
