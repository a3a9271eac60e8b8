import type { NameQuestion } from "../../../protocol/files/import.js";
import { isSubstitutes, isVacancy } from "../../../protocol/files/reserved.js";
import { giveWay } from "../../platform/background/pace.js";
import { identify, type Directory, type FileBowler, type Mention } from "./bowlers.js";
import { quoted, type Findings } from "./findings.js";
import { gameNumberOf } from "./headings.js";
import { numberIn, type Row } from "./row.js";
import { namesBowlers, readTable, type Layout } from "./table.js";

const MAX_CARRIED_GAMES = 1000;

export interface RosterEntry {
  row: Row;
  bowler: FileBowler;
  /** Null for a substitute. */
  team: string | null;
  enteringAverage: number | null;
  carried: { pins: number; games: number } | null;
  group: string | null;
}

export interface RosterFile {
  entries: RosterEntry[];
  /** Each row that names a team, even for a vacancy. */
  teams: { row: Row; name: string }[];
  questions: NameQuestion[];
}

const layout: Layout = {
  reads: (field) => ["bowler", "team", "entering average", "carried pins", "carried games", "group"].includes(field),
  lack(fields) {
    if (!namesBowlers(fields)) return 'No column is headed "bowler" or "name".';
    if ([...fields].some(gameNumberOf) && (fields.has("week") || fields.has("date"))) {
      return "These are weekly scores, not a roster.";
    }
    return fields.has("team") || fields.has("team number") ? null : 'No column is headed "team".';
  },
};

function enteringAverage(row: Row, best: number): number | null {
  const field = row.has("entering average") ? "entering average" : "average";
  // League software marks a book average as "bk167", and a bowler who has none with a dash or a 0.
  const text = row.text(field).replace(/^bk ?|^(n\/?a|none|new|[-–—]+)$/i, "");
  const value = numberIn(text);
  return row.whole(field, 0, best, value === null ? text : String(Math.floor(value))) || null;
}

function carried(row: Row, best: number): RosterEntry["carried"] {
  const games = row.whole("carried games", 0, MAX_CARRIED_GAMES);
  const pins = row.whole("carried pins", 0, MAX_CARRIED_GAMES * best);
  if (!row.text("carried pins") !== !row.text("carried games") && (pins || games)) {
    return row.problem(
      pins ? "carried pins" : "carried games",
      "Give both carried pins and carried games, or neither.",
    );
  }
  if (pins === null || games === null) return null;
  if (pins > games * best) return row.problem("carried pins", `${pins} pins cannot be bowled in ${games} games.`);
  return games > 0 ? { pins, games } : null;
}

/** Merged cells name a team on its first row alone, and its other bowlers would pass for substitutes. */
function checkTeamsAreFilledDown(mentions: Mention[]): void {
  const below = mentions.flatMap(({ team }, index) => (team === null ? [] : [mentions[index + 1]]));
  if (below.length > 1 && below.every((next) => next?.team === null && !next.row.text("team"))) {
    below[0]?.row.problem(
      "team",
      'Each team is named on one row only. Name it on every row, and "Subs" for a substitute.',
    );
  }
}

/** `best` is the discipline's highest game. */
export async function readRoster(
  bytes: Uint8Array,
  best: number,
  directory: Directory,
  findings: Findings,
): Promise<RosterFile> {
  const { rows } = await readTable(bytes, layout, findings);
  const mentions: Mention[] = [];
  for (const row of rows) {
    const team = isSubstitutes(row.text("team")) ? null : row.team();
    if (!row.bowlerText()) row.problem("bowler", "The bowler's name is missing.");
    const name = row.name("bowler", row.bowlerText());
    const isVacant = isVacancy(row.bowlerText());
    if (isVacant) findings.note(row.place("bowler"), "Left as a vacant place on the team.");
    mentions.push({ row, team, name: isVacant ? null : name });
    await giveWay();
  }

  checkTeamsAreFilledDown(mentions);

  const { bowlerOf, questions } = await identify(mentions, directory);
  const entries = new Map<string, RosterEntry>();
  for (const mention of mentions) {
    const { row, team } = mention;
    const bowler = bowlerOf.get(mention);
    const earlier = bowler && entries.get(bowler.id);
    if (earlier) {
      const advice = "If they are two people, add an initial to one.";
      row.problem("bowler", `${quoted(bowler.name)} is also in row ${earlier.row.number}. ${advice}`);
    } else if (bowler) {
      entries.set(bowler.id, {
        row,
        bowler,
        team,
        enteringAverage: enteringAverage(row, best),
        carried: carried(row, best),
        group: row.name("group"),
      });
    }
    await giveWay();
  }
  findings.refuseIfAny();
  const teams = mentions.flatMap(({ row, team }) => (team ? [{ row, name: team }] : []));
  return { entries: [...entries.values()], teams, questions };
}
