// The previews of the pages that people send each other.
import type { Figures } from "../../league/results/figures.js";
import { printPoints } from "../../league/results/words.js";
import type { MatchSide } from "../../protocol/leagues/match.js";
import type { TeamStanding } from "../../protocol/leagues/standings.js";
import {
  dotted,
  gameCaution,
  gameHeadline,
  gameOccasion,
  marksText,
  matchHeadline,
  matchState,
  standingsCaution,
  standingsHeadline,
} from "../../protocol/sharing/words.js";
import { readLeague } from "../leagues/store/seasons.js";
import type { House } from "../platform/house.js";
import type { Preview, PreviewSource } from "../platform/http/previews.js";
import { readSheet } from "../sheets/load.js";
import { sheetView } from "../sheets/view.js";
import { readGames } from "./games.js";

/** A chat app shows two or three lines. */
const MOST_NAMED = 5;

const DAY = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });
const dayText = (date: string): string => DAY.format(new Date(date));

function firstFew(items: string[]): string {
  const more = items.length - MOST_NAMED;
  return items.slice(0, MOST_NAMED).join(", ") + (more > 0 ? `, and ${more} more` : "");
}

/** For /game/ON/WHO/NUMBER. */
export function gamePreview(house: House): PreviewSource {
  return async ([, on = "", who, number]) => {
    const game = (await readGames(house, { on, who })).find((one) => one.number === Number(number));
    if (!game) return undefined;
    const description = dotted(gameCaution(game), marksText(game), gameOccasion(game), dayText(game.date));
    return { title: gameHeadline(game), description };
  };
}

/** For /sheet/ID. A match's sheet tells of the match, and any other of its bowlers' pins. */
export function sheetPreview(house: House): PreviewSource {
  return async ([, id = ""]) => {
    const { match, matchId, tournament, status, lines } = sheetView(await readSheet(house, id));
    if (match && matchId && !match.bankedOn) return matchPreview(await readLeague(house, match.leagueId), matchId);

    const games = await readGames(house, { on: id });
    if (!games[0]) return undefined;
    const pinsOf = (who: string): number =>
      games.reduce((pins, game) => pins + (game.who === who ? game.score.total : 0), 0);
    const ranked = lines.filter((line) => games.some(({ who }) => who === line.id));
    ranked.sort((a, b) => pinsOf(b.id) - pinsOf(a.id));
    const occasion = match ? `${match.league} · Bowled ahead for week ${match.week}` : "Open play";
    // A final is won with handicap, so its scratch pins could name the wrong winner.
    const totals = match?.byTotal
      ? match.sides.toSorted((a, b) => b.series - a.series).map(({ team, series }) => `${team} ${series}`)
      : ranked.map((line) => `${line.name} ${pinsOf(line.id)}`);
    const wasStopped = games.some((game) => game.status === "stopped");
    return {
      title: firstFew(totals),
      description: dotted(
        status === "open" && "Not final: still being bowled",
        wasStopped && "Not final: bowling stopped before the end",
        tournament ? dotted(tournament.name, tournament.occasion) : occasion,
        dayText(games[0].date),
      ),
    };
  };
}

/** For /leagues/ID?week=N and /leagues/ID/recaps?match=ID. */
export function leaguePreview(house: House): PreviewSource {
  return async ([, id = "", tab], query) => {
    if (tab === undefined) return standingsPreview(await readLeague(house, id), Number(query.get("week")));
    const matchId = query.get("match");
    return tab === "recaps" && matchId ? matchPreview(await readLeague(house, id), matchId) : undefined;
  };
}

function totalsText({ team, games }: MatchSide): string | undefined {
  const totals = games.flatMap(({ forfeited, finished, total }) => (forfeited ? "forfeit" : finished ? total : []));
  return totals.length > 0 ? `${team} ${totals.join(", ")}` : undefined;
}

function matchPreview(figures: Figures, id: string): Preview {
  const match = figures.match(id);
  const occasion = dotted(figures.season.name, match.occasion ?? `Week ${match.week}`, dayText(match.date));
  return {
    title: matchHeadline(match),
    description: dotted(matchState(match), ...match.sides.map(totalsText), occasion),
  };
}

function rowText(team: TeamStanding): string {
  const { place, tied } = team.division ?? team;
  return `${place}${tied ? "=" : "."} ${team.name} ${printPoints(team.won)}–${printPoints(team.lost)}`;
}

/** As on the page, a week still to come has the latest standings. */
function standingsPreview(figures: Figures, asked: number): Preview {
  const { season, latestWeek } = figures;
  const standings = figures.standings(
    Math.max(season.firstWeek, Math.min(Math.trunc(asked) || latestWeek, latestWeek)),
  );
  const leaders = standings.teams
    .filter(({ division }) => division?.place === 1)
    .map((team) => `${team.division!.name}: ${rowText(team)}`);
  const table = firstFew(leaders.length > 0 ? leaders.sort() : standings.teams.map(rowText));
  return {
    title: `${season.name}: ${standingsHeadline(standings, season.rules)}`,
    description: dotted(standingsCaution(standings), table, dayText(standings.date)),
  };
}
