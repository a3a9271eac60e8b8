// A whole league as the tabs of one workbook. Teams go by their names, and bowlers by their ids.
import { numbersTo } from "../../competition/lists.js";
import type { Score } from "../../competition/score.js";
import { isTree } from "../../league/history/patch.js";
import type { Figures } from "../../league/results/figures.js";
import type { Match, Member, Season, Team } from "../../league/season/season.js";
import { asCell } from "../../protocol/files/reserved.js";
import type { PrivateDetails } from "../../protocol/leagues/reports.js";
import { giveWay } from "../platform/background/pace.js";
import { gameCell, typedGamesOf } from "./scores.js";
import { sheetOfRecords, type Cell, type Fields, type Spreadsheet } from "./spreadsheet.js";

/** The first setting of the League tab, by which such a workbook is known. It rises when old readers could not read one. */
export const WORKBOOK_MARK = "pindeck workbook";
export const WORKBOOK_VERSION = 1;

const inJson = (value: unknown): Cell =>
  value == null || /^(\[\]|\{\})$/.test(JSON.stringify(value)) ? null : JSON.stringify(value);
const yes = (flag: boolean | undefined): Cell => (flag ? "yes" : null);

function leagueTab(season: Season): Spreadsheet {
  const { calendar } = season;
  const settings: Fields = {
    [WORKBOOK_MARK]: WORKBOOK_VERSION,
    name: season.name,
    discipline: season.discipline,
    "team size": season.teamSize,
    games: season.gamesPerMatch,
    "start time": season.startTime,
    "first lane": season.firstLane,
    "first week": season.firstWeek,
    "first night": calendar.firstNight,
    "every weeks": calendar.everyWeeks,
    holidays: calendar.holidays.join(" "),
    "double-headers": calendar.doubleHeaders?.join(" "),
    places: season.places,
    officers: season.officers,
    certification: season.certification,
    note: season.note,
    locked: yes(season.locked),
  };
  const rows = Object.entries(settings).map(([setting, value]) => [setting, value === "" ? null : (value ?? null)]);
  return { title: "League", headings: ["setting", "value"], rows };
}

/** A row for each rule, named as in `absent.minus`. Groups stay in one cell, since their names may have full stops. */
function rulesTab({ rules }: Season): Spreadsheet {
  const cellOf = (value: unknown): Cell =>
    typeof value === "number" || typeof value === "string" ? value : JSON.stringify(value);
  const rows = Object.entries(rules).flatMap(([rule, value]) =>
    isTree(value) && rule !== "groups"
      ? Object.entries(value).map(([part, own]) => [`${rule}.${part}`, cellOf(own)])
      : [[rule, cellOf(value)]],
  );
  return { title: "Rules", headings: ["rule", "value"], rows };
}

class Tabs {
  constructor(private readonly figures: Figures) {}

  team = (id: string | null): string | null => id && asCell(this.figures.lookup.teamName(id));

  bowler(id: string | null): Fields {
    const member = this.figures.lookup.members.get(id ?? "");
    return { bowler: member ? asCell(member.name) : "Vacant", "bowler id": id };
  }

  teamRow = (team: Team): Fields => ({
    number: team.number,
    team: this.team(team.id),
    division: team.division,
    place: team.place,
    "from week": team.fromWeek,
    "withdrawn from": team.withdrawnFrom,
    "weeks away": team.weeksAway.join(" ") || null,
    replaces: this.team(team.replaces),
    "points from": this.team(team.pointsFrom),
    carried: inJson(team.carried),
  });

  bowlerRow({ spells, ...member }: Member, details?: PrivateDetails, fullName?: string): Fields {
    const earlier = spells
      .slice(0, -1)
      .map(({ fromWeek, teamId, position }) => [fromWeek, this.team(teamId), position]);
    const { teamId = null, position, fromWeek } = spells.at(-1) ?? {};
    return {
      team: this.team(teamId),
      ...this.bowler(member.id),
      "entering average": member.enteringAverage,
      "carried pins": member.carriedGames ? member.carriedPins : null,
      "carried games": member.carriedGames || null,
      group: member.group,
      position,
      "from week": fromWeek,
      "earlier teams": inJson(earlier),
      "member number": details?.memberNumber,
      email: details?.email,
      "full name": fullName && asCell(fullName),
    };
  }

  matchRows(match: Match, number: number): Fields[] {
    const { stake } = match;
    return match.sides.map((side) => ({
      week: match.week,
      match: number,
      lanes: match.lanes.join(" ") || null,
      team: this.team(side.teamId),
      date: match.date,
      postponed: yes(match.postponed),
      "team date": side.date,
      "forfeited games": side.forfeit?.games.join(" "),
      "forfeit reason": side.forfeit?.reason,
      partners: side.partners ? JSON.stringify(side.partners) : null,
      stake: inJson(stake && { ...stake, teamIds: undefined, teams: stake.teamIds.map(this.team) }),
    }));
  }

  scoreRows({ week, sides }: Match): Fields[] {
    // A vacant place that somebody bowled on the lanes has a score and no name, which cannot be typed.
    const rareOf = (score: Score | null, isVacant: boolean): object | null => {
      const { slot, date, relief, onLanes, pending } = score ?? {};
      const rare = { slot, date, relief, onLanes: (isVacant && onLanes) || undefined };
      return !pending && Object.values(rare).some(Boolean) ? rare : null;
    };
    return sides.flatMap((side) => {
      const typed = typedGamesOf(this.figures, week, side);
      return side.lines.map((line, index) => {
        const rare = line.games.map((score) => rareOf(score, line.bowlerId === null));
        return {
          week,
          team: this.team(side.teamId),
          slot: line.slot,
          ...this.bowler(line.bowlerId),
          ...Object.fromEntries(typed[index]!.map((game, at) => [`game ${at + 1}`, gameCell(game)])),
          "bowled on": line.date,
          "game details": rare.some(Boolean) ? JSON.stringify(rare) : null,
        };
      });
    });
  }
}

/** Without `details` and `fullNames` it has no private column. */
export async function wholeLeague(
  figures: Figures,
  details?: Map<string, PrivateDetails>,
  fullNames?: Map<string, string>,
): Promise<Spreadsheet[]> {
  const { season } = figures;
  const tabs = new Tabs(figures);
  const matches: Fields[] = [];
  const scores: Fields[] = [];
  for (const { number } of season.weeks) {
    const own = season.matches.filter(({ week }) => week === number);
    matches.push(...own.flatMap((match, index) => tabs.matchRows(match, index + 1)));
    scores.push(...own.flatMap((match) => tabs.scoreRows(match)));
    await giveWay();
  }
  const games = numbersTo(season.gamesPerMatch).map((game) => `game ${game}`);
  const weeks = season.weeks.map(({ number, date, positionRound, kind, discipline }) => {
    return { week: number, date, kind: positionRound ? "position round" : kind, discipline };
  });
  const inRosterOrder = figures.standings(season.weeks.length).bowlers.map(({ id }) => figures.lookup.members.get(id)!);
  const bowlers = inRosterOrder.map((member) =>
    tabs.bowlerRow(member, details?.get(member.id), fullNames?.get(member.id)),
  );
  const overrides = season.overrides.map(({ week, bowlerId, ...own }) => ({ week, ...tabs.bowler(bowlerId), ...own }));
  const adjustments = season.adjustments.map(({ week, teamId, points, reason }) => {
    return { week, team: tabs.team(teamId), points, reason };
  });
  const rollOffs = season.rollOffs.map(({ week, scope, teamIds }) => ({
    week,
    scope,
    teams: inJson(teamIds.map(tabs.team)),
  }));
  return [
    leagueTab(season),
    rulesTab(season),
    sheetOfRecords("Weeks", ["week", "date", "kind"], weeks),
    sheetOfRecords("Teams", ["number", "team"], season.teams.map(tabs.teamRow)),
    sheetOfRecords("Bowlers", ["team", "bowler", "bowler id", "entering average"], bowlers),
    sheetOfRecords("Matches", ["week", "match", "lanes", "team"], matches),
    sheetOfRecords("Scores", ["week", "team", "slot", "bowler", "bowler id", ...games], scores),
    sheetOfRecords("Overrides", ["week", "bowler", "bowler id", "average", "handicap"], overrides),
    sheetOfRecords("Adjustments", ["week", "team", "points", "reason"], adjustments),
    sheetOfRecords("Roll-offs", ["week", "scope", "teams"], rollOffs),
  ];
}
