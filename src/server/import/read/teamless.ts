// The team of a row that names none.
import { holdsSlot } from "../../../competition/score.js";
import { isSubstitutes } from "../../../protocol/files/reserved.js";
import type { Directory } from "./directory.js";
import type { Intake } from "./intake.js";
import { choicesOf } from "./questions.js";
import type { FileLine } from "./score-row.js";

/** For each team, how many scores it has in each game of one week. */
type Counts = Map<string, number[]>;

function count(counts: Counts, { team, games }: FileLine): void {
  const before = counts.get(team) ?? [];
  counts.set(
    team,
    games.map((score, game) => (before[game] ?? 0) + Number(holdsSlot(score))),
  );
}

function askOfTeam(line: FileLine, teams: string[], { questions }: Intake): string | undefined {
  const who = line.name ?? "the vacancy";
  return questions.ask({
    name: `team: ${who}, week ${line.week}`,
    kind: "row",
    text: `For which team did ${who} bowl in week ${line.week}?`,
    place: line.row.place(),
    choices: choicesOf(Object.fromEntries(teams.toSorted().map((team) => [team, team]))),
  });
}

/**
 * A bowler is on their roster's team. A substitute, such as one at the foot of a wide sheet, is on the one team that
 * has room for those games. Rows that get no team are not in the result.
 */
export function withTeams(
  lines: FileLine[],
  size: number | undefined,
  directory: Directory,
  intake: Intake,
): FileLine[] {
  const weeks = new Map<number, Counts>();
  const countsOf = ({ week }: FileLine): Counts => weeks.get(week) ?? weeks.set(week, new Map()).get(week)!;
  /** The team that a substitute is listed under, which may only be the last on the sheet. */
  const above = new Map<FileLine, string>();
  for (const line of lines) {
    const { row, bowlerId, week } = line;
    const isListedApart = (row.columns.isWide || !row.own("team")) && isSubstitutes(row.teamText());
    const isSubstitute = directory.member(line.name ?? "")?.team === null;
    if (isListedApart && !directory.team(line.team)) line.team = "";
    else if (line.team && isSubstitute && row.has("team") && !row.own("team")) above.set(line, line.team);
    else line.team ||= directory.teamOf(bowlerId ?? "", week) ?? "";
    if (line.team && !above.has(line)) count(countsOf(line), line);
  }

  for (const line of lines.filter((one) => (!one.team || above.has(one)) && one.games.some(Boolean))) {
    const counts = countsOf(line);
    const full = size ?? Math.max(...[...counts.values()].flat());
    const hasRoom = ([, own]: [string, number[]]): boolean =>
      own.some(Boolean) && line.games.every((score, game) => !holdsSlot(score) || own[game]! < full);
    const short = [...counts].filter(hasRoom).map(([team]) => team);
    if (above.has(line) && (short.length === 0 || short.includes(line.team) || !counts.get(line.team)?.some(Boolean))) {
      count(counts, line);
      continue;
    }
    const all = [...new Set([...short, ...counts.keys(), ...directory.teams.map(({ name }) => name)])];
    line.team = (short.length === 1 ? short[0] : askOfTeam(line, short.length > 1 ? short : all, intake)) ?? "";
    if (short.length === 1) {
      intake.findings.note(line.row.place(), `Counted for ${line.team} in week ${line.week}, the one team with room.`);
    }
    if (line.team) count(counts, line);
  }
  return lines.filter(({ team }) => team);
}
