// From the rows of a whole league's workbook to its season.
import { repeated } from "../../../competition/lists.js";
import { parseScore } from "../../../competition/score.js";
import { newSide } from "../../../league/schedule/pairing.js";
import { checkSeason } from "../../../league/season/check.js";
import { inOrder } from "../../../league/season/order.js";
import type { Match, Season, Side } from "../../../league/season/season.js";
import { disciplines } from "../../../scoring/discipline.js";
import { giveWay } from "../../platform/background/pace.js";
import { draftOf, type Draft } from "../merge/draft.js";
import type { Directory } from "../read/directory.js";
import { quoted, refuseFile, wholeFile } from "../read/findings.js";
import type { Grid } from "../read/grid.js";
import type { Intake } from "../read/intake.js";
import { Cast, membersOf, teamsOf } from "./cast.js";
import { readRecords, type Records } from "./records.js";
import { bareSeason, inTab } from "./settings.js";

/** The check of the whole season holds each week to its own discipline's. */
const BEST_OF_ALL = Math.max(...Object.values(disciplines).map(({ best }) => best));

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
