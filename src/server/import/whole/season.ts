// From the rows of a whole league's workbook to its season.
import { parseScore } from "../../../competition/score.js";
import { newSide } from "../../../league/schedule/pairing.js";
import { checkSeason } from "../../../league/season/check.js";
import { inOrder } from "../../../league/season/order.js";
import { repeated } from "../../../league/season/repeated.js";
import { resolveRules } from "../../../league/season/resolve-rules.js";
import {
  newSeason,
  type Match,
  type Member,
  type Season,
  type Side,
  type Team,
} from "../../../league/season/season.js";
import { GivenRules } from "../../../protocol/leagues/rules.js";
import { disciplines } from "../../../scoring/discipline.js";
import { WORKBOOK_MARK, WORKBOOK_VERSION } from "../../export/whole-league.js";
import { giveWay } from "../../platform/background/pace.js";
import { checked } from "../../platform/http/malformed.js";
import { draftOf, type Draft } from "../merge/draft.js";
import { identify } from "../read/bowlers.js";
import type { Directory } from "../read/directory.js";
import { quoted, refuseFile, wholeFile, type Place } from "../read/findings.js";
import type { Grid } from "../read/grid.js";
import type { Intake } from "../read/intake.js";
import { readRecords, type Records } from "./records.js";
import { Settings, valueIn } from "./tabs.js";

const BEST_OF_ALL = Math.max(...Object.values(disciplines).map(({ best }) => best));

/** Runs a check of a whole tab, and turns its refusal into the file's. */
function inTab<T>({ findings }: Intake, sheet: string | null, check: () => T): T {
  const result = findings.at({ ...wholeFile, sheet }, check);
  findings.refuseIfAny();
  return result!;
}

function rulesOf(rows: Records["Rules"]): GivenRules {
  const given = new Map<string, unknown>();
  for (const { rule, value } of rows) {
    const [name = "", part] = rule.split(".");
    given.set(name, part ? { ...(given.get(name) as object), [part]: valueIn(value) } : valueIn(value));
  }
  return checked(GivenRules, Object.fromEntries(given));
}

function bareSeason({ League, Rules, Weeks }: Records, intake: Intake): Season {
  const cells = Object.fromEntries(League.map(({ setting, value }) => [setting, value]));
  if (Number(cells[WORKBOOK_MARK]) > WORKBOOK_VERSION) {
    refuseFile(wholeFile, "The workbook is from a newer version of Pindeck. Upgrade Pindeck, then import it.");
  }
  const given = inTab(intake, "League", () => checked(Settings.strict(), cells));
  const format = { discipline: given.discipline, teamSize: given["team size"], gamesPerMatch: given.games };
  const { name, locked, places, holidays, officers = "", certification = "", note = "" } = given;
  const doubleHeaders = given["double-headers"].length > 0 ? { doubleHeaders: given["double-headers"] } : {};
  const weeks = Weeks.map(({ week, date, kind, discipline, at }, index) => {
    if (week !== index + 1) refuseFile(at, `Week ${index + 1} belongs here. The weeks go in order, from 1.`);
    const positionRound = kind === "position round";
    return {
      number: week,
      date,
      positionRound,
      ...(kind && !positionRound && { kind }),
      ...(discipline && { discipline }),
    };
  });
  return newSeason({
    ...format,
    ...{ name, locked, places, officers, certification, note, weeks },
    rules: inTab(intake, "Rules", () => resolveRules(rulesOf(Rules), format)),
    startTime: given["start time"] ?? null,
    firstLane: given["first lane"],
    firstWeek: given["first week"],
    calendar: { firstNight: given["first night"], everyWeeks: given["every weeks"], holidays, ...doubleHeaders },
  });
}

/** Finds the teams and bowlers that the other tabs name. */
class Cast {
  readonly teamIds = new Map<string, string>();
  /** By the id that the file has, or with none by the name. */
  readonly bowlerIds = new Map<string, string>();

  /** As the Bowlers tab has them, by the same keys. */
  readonly names = new Map<string, string>();

  constructor(private readonly weeks: number) {}

  team(name: string, at: Place): string {
    return this.teamIds.get(name.toLowerCase()) ?? refuseFile(at, `${quoted(name)} is not on the Teams tab.`);
  }

  teamOrNone(name: string | null | undefined, at: Place): string | null {
    return name ? this.team(name, at) : null;
  }

  bowler(key: string, at: Place): string {
    return this.bowlerIds.get(key) ?? refuseFile(at, `${quoted(key)} is not on the Bowlers tab. Give the bowler's id.`);
  }

  /** A name that was typed over another, with the old id still beside it, would give the games to the wrong bowler. */
  named(name: string, id: string | undefined, at: Place): string {
    const own = this.names.get(id ?? name) ?? name;
    if (own !== name) refuseFile(at, `That id is ${quoted(own)}'s, and not ${quoted(name)}'s.`);
    return this.bowler(id ?? name, at);
  }

  week(week: number, at: Place): number {
    return week <= this.weeks ? week : refuseFile(at, `Week ${week} is not on the Weeks tab.`);
  }
}

function teamsOf(rows: Records["Teams"], cast: Cast, draft: Draft): Team[] {
  const ids = rows.map(() => draft.newId("team"));
  const staying = rows.filter((row) => row["withdrawn from"] === undefined);
  for (const column of ["number", "place"] as const) {
    const twice = repeated(staying.flatMap((row) => row[column]?.toString() ?? []));
    if (twice) refuseFile({ sheet: "Teams", row: null, column }, `Two teams have ${twice}.`);
  }
  const own = rows.find((row) => [row.replaces, row["points from"]].includes(row.team));
  if (own) refuseFile(own.at, "A team cannot take over from itself.");
  rows.forEach(({ team }, index) => cast.teamIds.set(team.toLowerCase(), ids[index]!));
  return rows.map(({ team: name, number, place, division, carried, at, ...row }, index) => ({
    id: ids[index]!,
    ...{ name, number, place: place ?? null, carried: carried ?? null, ...(division && { division }) },
    fromWeek: row["from week"],
    withdrawnFrom: row["withdrawn from"] ?? null,
    weeksAway: row["weeks away"],
    replaces: cast.teamOrNone(row.replaces, at),
    pointsFrom: cast.teamOrNone(row["points from"], at),
  }));
}

async function membersOf(rows: Records["Bowlers"], cast: Cast, directory: Directory, draft: Draft): Promise<Member[]> {
  const mentions = rows.map(({ at, bowler, team = null, ...row }) => {
    const memberNumber = row["member number"];
    return { row: { place: () => at }, name: bowler, team, id: row["bowler id"], isSureOfId: true, memberNumber };
  });
  const bowlerOf = await identify(mentions, directory, draft.intake);
  const rowOf = new Map<string, number | null>();
  return rows.map(({ at, bowler: written, team, position, group = null, email = null, ...row }, index) => {
    const { id, name, isNew, isInDoubt } = bowlerOf.get(mentions[index]!)!;
    if (rowOf.has(id)) {
      draft.intake.offerSomebodyElse({ id, name: written }, team ?? null);
      refuseFile(
        at,
        `This and row ${rowOf.get(id)} are one bowler here. Say that ${quoted(written)} is somebody else.`,
      );
    }
    rowOf.set(id, at.row);
    cast.bowlerIds.set(row["bowler id"] ?? written, id);
    cast.names.set(row["bowler id"] ?? written, written);
    // An old workbook must not put back what has been changed since.
    const known = directory.records.get(id);
    const memberNumber = known?.memberNumber == null ? (row["member number"] ?? null) : null;
    const details = { id, memberNumber, email: known?.email == null ? email : null };
    if ((details.memberNumber || details.email) && (isNew || !isInDoubt)) draft.details.push(details);

    const latest = team || row["from week"] ? [[row["from week"] ?? 1, team ?? null, position ?? index] as const] : [];
    const spells = [...row["earlier teams"], ...latest].map(([fromWeek, own, place]) => {
      return { fromWeek, teamId: cast.teamOrNone(own, at), position: place };
    });
    const carried = { carriedPins: row["carried pins"] ?? 0, carriedGames: row["carried games"] ?? 0 };
    return {
      id,
      name: isNew ? written : name,
      enteringAverage: row["entering average"] ?? null,
      ...carried,
      group,
      spells,
    };
  });
}

function sideOf({ team, partners, at, ...row }: Records["Matches"][number], cast: Cast): Side {
  const games = row["forfeited games"];
  return {
    ...newSide(cast.team(team, at)),
    ...(row["team date"] && { date: row["team date"] }),
    ...(games.length > 0 && { forfeit: { games, reason: row["forfeit reason"] ?? "Forfeit" } }),
    ...(partners && { partners: partners.map((id) => id && cast.bowler(id, at)) }),
  };
}

function matchesOf(rows: Records["Matches"], cast: Cast, draft: Draft): Match[] {
  const matches = new Map<string, Match>();
  for (const row of rows) {
    const { week, match: number, lanes, date, postponed, at } = row;
    const match = matches.get(`${week} ${number}`);
    const { gamesPerMatch } = draft.season;
    if (row["forfeited games"].some((game) => game > gamesPerMatch))
      refuseFile(at, `A match has only ${gamesPerMatch} games.`);
    if (match?.sides.length === 2) refuseFile(at, `Match ${number} of week ${week} already has two teams.`);
    if (match?.sides.push(sideOf(row, cast))) continue;
    const fresh: Match = {
      id: draft.newId("match"),
      week: cast.week(week, at),
      lanes,
      sheetId: null,
      sides: [sideOf(row, cast)],
    };
    if (row.stake) {
      const { teams, ...stake } = row.stake;
      if (stake.kind === "roll-off") cast.week(stake.week, at);
      fresh.stake = { ...stake, teamIds: teams.map((name) => cast.team(name, at)) };
    }
    matches.set(`${week} ${number}`, { ...fresh, ...(date && { date }), ...(postponed && { postponed }) });
  }
  return [...matches.values()];
}

async function addLines(rows: Records["Scores"], season: Season, cast: Cast, { findings }: Draft): Promise<void> {
  const sides = new Map(
    season.matches.flatMap(({ week, sides }) => sides.map((side) => [`${week} ${side.teamId}`, side])),
  );
  for (const { week, team, slot, bowler, at, ...row } of rows) {
    const side = sides.get(`${week} ${cast.team(team, at)}`);
    if (!side) refuseFile(at, `${quoted(team)} has no match in week ${week} on the Matches tab.`);
    const extra = Object.keys(row).find((column) => Number(/^game (\d+)$/.exec(column)?.[1]) > season.gamesPerMatch);
    if (extra) findings.problem({ ...at, column: extra }, `A match has only ${season.gamesPerMatch} games.`);
    const isVacant = bowler === "Vacant" && !row["bowler id"];
    const games = Array.from({ length: season.gamesPerMatch }, (_, index) => {
      const column = `game ${index + 1}` as "game 1";
      const score = findings.at({ ...at, column }, () => parseScore(row[column] ?? null, BEST_OF_ALL));
      const { relief, ...details } = row["game details"][index] ?? {};
      const shared = relief && { relief: { ...relief, bowlerId: relief.bowlerId && cast.bowler(relief.bowlerId, at) } };
      return score && { ...score, ...details, ...shared };
    });
    const date = row["bowled on"];
    side.lines.push({
      bowlerId: isVacant ? null : cast.named(bowler, row["bowler id"], at),
      slot,
      games,
      ...(date && { date }),
    });
    await giveWay();
  }
  findings.refuseIfAny();
}

function rulingsOf(records: Records, cast: Cast, draft: Draft): Pick<Season, "overrides" | "adjustments" | "rollOffs"> {
  // Adjustments are listed by their ids.
  const ids = records.Adjustments.map(() => draft.newId("adjustment")).sort();
  const overrides = records.Overrides.map(({ week, bowler, average = null, handicap = null, at, ...row }) => {
    return { week, bowlerId: cast.named(bowler, row["bowler id"], at), average, handicap };
  });
  const rollOffs = records["Roll-offs"].map(({ week, scope, teams, at }) => {
    return { week, scope, teamIds: teams.map((name) => cast.team(name, at)) };
  });
  if (repeated(overrides.map(({ week, bowlerId }) => `${week} ${bowlerId}`))) {
    refuseFile({ ...wholeFile, sheet: "Overrides" }, "A bowler has two overrides in one week.");
  }
  if (repeated(rollOffs.map(({ week, scope }) => `${week} ${scope}`))) {
    refuseFile({ ...wholeFile, sheet: "Roll-offs" }, "One week has two roll-offs of the same scope.");
  }
  const adjustments = records.Adjustments.map(({ team, at, ...row }, index) => {
    return { ...row, id: ids[index]!, teamId: cast.team(team, at) };
  });
  return { overrides, adjustments, rollOffs };
}

export async function readWholeLeague(
  grids: Grid[],
  directory: Directory,
  intake: Intake,
  newId: Draft["newId"],
): Promise<Draft> {
  const records = await readRecords(grids, intake);
  const bare = bareSeason(records, intake);
  const draft = draftOf(bare, intake, newId);
  const cast = new Cast(bare.weeks.length);
  const teams = teamsOf(records.Teams, cast, draft);
  const members = await membersOf(records.Bowlers, cast, directory, draft);
  const season = {
    ...bare,
    teams,
    members,
    matches: matchesOf(records.Matches, cast, draft),
    ...rulingsOf(records, cast, draft),
  };
  await addLines(records.Scores, season, cast, draft);
  inTab(intake, null, () => checkSeason(season));

  const lines = season.matches.flatMap(({ sides }) => sides.flatMap((side) => side.lines));
  const games = lines.reduce((count, line) => count + line.games.filter(Boolean).length, 0);
  Object.assign(draft.changes.added, { teams: teams.length, bowlers: members.length, games });
  return { ...draft, season: inOrder(season) };
}
