import { parseScore, type Score } from "../../../competition/score.js";
import { MAX_TEAM_SIZE, type ScoreLine, type Side } from "../../../league/season/season.js";
import { isAbsence, isBye, isVacancy } from "../../../protocol/files/reserved.js";
import { NewAdjustment } from "../../../protocol/leagues/requests.js";
import { MAX_LANES } from "../../../protocol/limits.js";
import { FRAMES } from "../../../scoring/discipline.js";
import { quoted, type Findings } from "./findings.js";
import { BYE } from "./names.js";
import type { Mention } from "./namesakes.js";
import { isDash, numberIn } from "./numbers.js";
import type { Row } from "./row.js";
import type { When } from "./weeks.js";

/** What the league, or else the file, allows. */
export interface Shape {
  best: number;
  games: number;
  teamSize?: number;
}

/** What stands in a game that has no score: a dash, or a 0 that was said to be no score. */
export type GapMark = "dash" | "absent" | "open";

/** One row of scores. Its `slot` is 0 and its `team` empty until it has one, and `name` is null for a vacancy. */
export interface FileLine extends Mention, Pick<ScoreLine, "bowlerId" | "slot" | "games"> {
  row: Row;
  week: number;
  date?: string;
  team: string;
  opponent: string | null;
  lane: number | null;
  marks: (GapMark | null)[];
  override: { average: number | null; handicap: number | null };
  /** The substitute who finished one of its games. */
  relief: (Mention & { game: number; frames: number }) | null;
  forfeit: Side["forfeit"];
  adjustment: { points: number; reason: string } | null;
}

const words: Record<string, string> = { abs: "a", absent: "a", blind: "b", vac: "v", vacant: "v", vacancy: "v" };

/** Evens out what spreadsheets and people do to a typed game, such as `167.0`, `Absent` and `150a`. */
function evened(cell: string): string {
  const text = cell.normalize("NFKC").toLowerCase();
  if (isDash(text)) return "";
  return String(numberIn(text) ?? text)
    .replace(/^(\d+) ?([abvipxd])$/, "$2$1")
    .replace(/^(absent|abs|blind|vacancy|vacant|vac)\b/, (word) => words[word] ?? word);
}

/** LeagueSecretary has columns for six games, and gives those that a league does not bowl the type 0. */
export const isUnused = (row: Row, game: number): boolean => row.text(`type ${game}`) === "0";

/** A game as it would be typed, with the letter that a column of score types gives it. */
function typedGame(row: Row, game: number, findings: Findings): string {
  const field = row.has(`type ${game}`) ? (`type ${game}` as const) : "type";
  const [typed, type] = [evened(row.text(`game ${game}`)), evened(row.text(field))];
  if (type === "0" && !Number(typed)) return "";
  if (/^(s|scratch|regular|bowled|)$/.test(type)) return typed;
  if (/^[abvipxd]$/.test(type)) return /^\d/.test(typed) && typed !== "0" ? type + typed : type;
  const known = "It can be S for bowled, A for absent, V for vacant, I for incomplete or P for a pacer.";
  const cause = `${quoted(row.text(field))} is not a type of score.`;
  // A column of remarks may say "absent" among much else.
  if (type.length <= 3) return row.problem(field, `${cause} ${known}`) ?? "";
  findings.note(row.place(field), `${cause} Counted as bowled.`);
  return typed;
}

function gamesIn(row: Row, columns: number, shape: Shape, findings: Findings): (Score | null)[] {
  const typed = Array.from({ length: Math.max(columns, shape.games) }, (_, index) =>
    typedGame(row, index + 1, findings),
  );
  const games = typed.map((text, index) => {
    const field = `game ${index + 1}` as const;
    const score = findings.at(row.place(field), () => parseScore(text, shape.best));
    return score && index >= shape.games ? row.problem(field, `A match has only ${shape.games} games.`) : score;
  });
  const isBlank = typed.every((text, index) => !text && !row.text(`game ${index + 1}`));
  if (isBlank && numberIn(row.text("series"))) row.problem("series", "There is a series here, but not its games.");
  return games.slice(0, shape.games);
}

/** A number with only a vacancy's name beside it is that vacancy's score. */
function unnamedGames(row: Row, games: (Score | null)[]): (Score | null)[] {
  const named = row.bowlerText() !== "";
  const vacant = games.map((score): Score | null =>
    named && score?.kind === "bowled" ? { ...score, kind: "vacant" } : score,
  );
  if (vacant.some((score) => score && score.kind !== "vacant")) {
    const missing = 'The bowler\'s name is missing. If this is a row of totals, label it "Total".';
    row.problem("bowler", named ? "A vacancy's games are typed as v, or like v120." : missing);
  }
  return vacant;
}

function reliefIn(row: Row, games: (Score | null)[], when: When): FileLine["relief"] {
  const name = row.name("relief bowler");
  if (!name) return null;
  const game = row.whole("relief game", 1, games.length) ?? 0;
  const frames = row.whole("relief frames", 1, FRAMES);
  if (frames && games[game - 1]?.kind === "incomplete") return { row, name, team: null, week: when.week, game, frames };
  return row.problem("relief bowler", "A relief bowler needs relief frames, and a relief game typed like i150.");
}

function forfeitIn(row: Row, shape: Shape): FileLine["forfeit"] {
  const typed = row.text("forfeited games").split(/[ ,;]+/);
  const games = typed.flatMap((text) => row.whole("forfeited games", 1, shape.games, text) ?? []);
  return games.length > 0 ? { games, reason: row.text("forfeit reason").slice(0, 200) || "Forfeit" } : undefined;
}

function adjustmentIn(row: Row): FileLine["adjustment"] {
  const text = row.text("points adjustment");
  if (!text || numberIn(text) === 0) return null;
  const { data: points, error } = NewAdjustment.shape.points.safeParse(numberIn(text));
  if (error) return row.problem("points adjustment", `${quoted(text)} is not a number of whole or half points.`);
  return { points, reason: row.text("adjustment reason").slice(0, 200) || "Adjustment" };
}

/** Of a pair, as `3-4`, the first. */
export const laneIn = (row: Row): number | null =>
  row.whole("lane", 1, MAX_LANES, row.text("lane").replace(/^(\d+) ?[-–&/] ?\d+$/, "$1"));

/** Null for a row that cannot be placed, which has then left a problem or a note. */
export function lineIn(row: Row, when: When, columns: number, shape: Shape, findings: Findings): FileLine | null {
  const written = row.name("bowler", row.bowlerText());
  const name = isVacancy(row.bowlerText()) ? null : written;
  if (isAbsence(row.bowlerText())) row.problem("bowler", "Name the absent bowler, and type the games as a.");
  const typed = gamesIn(row, columns, shape, findings);
  const games = name || (!written && row.bowlerText()) ? typed : unnamedGames(row, typed);

  const team = row.team();
  const hasTeams = row.has("team") || row.has("team number");
  if (hasTeams && !row.teamText()) return row.problem("team", "The team is missing.");
  if (hasTeams && !team) return null;
  if (team && isBye(row.teamText())) {
    if (games.some(Boolean))
      return row.problem("team", `${quoted(team)} stands for no team, so it cannot have scores.`);
    findings.leaveOut(row.place(), "Passed over, as a row of the bye.", row.cellsRead);
    return null;
  }

  return {
    row,
    name,
    id: row.text("bowler id"),
    team: team ?? "",
    games,
    marks: games.map((_, game) => (isDash(row.text(`game ${game + 1}`)) ? "dash" : null)),
    bowlerId: null,
    week: when.week,
    date: when.date ?? undefined,
    opponent: isBye(row.text("opponent")) ? BYE : row.team("opponent"),
    lane: laneIn(row),
    slot: row.whole("slot", 1, shape.teamSize ?? MAX_TEAM_SIZE) ?? 0,
    override: {
      average: row.whole("average override", 0, shape.best),
      handicap: row.whole("handicap override", -shape.best, shape.best),
    },
    relief: reliefIn(row, games, when),
    forfeit: forfeitIn(row, shape),
    adjustment: adjustmentIn(row),
  };
}
