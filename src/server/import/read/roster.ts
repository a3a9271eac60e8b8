import type { z } from "zod";
import { isSubstitutes, isVacancy } from "../../../protocol/files/reserved.js";
import { Email, MemberNumber } from "../../../protocol/leagues/reports.js";
import { giveWay } from "../../platform/background/pace.js";
import { identify, type FileBowler } from "./bowlers.js";
import { quoted, type Findings } from "./findings.js";
import type { Grid } from "./grid.js";
import type { Intake } from "./intake.js";
import type { Mention } from "./namesakes.js";
import { isDash, plainAverage } from "./numbers.js";
import type { Row } from "./row.js";
import type { SheetContext } from "./sheet.js";
import { readTable } from "./table.js";

const MAX_CARRIED_GAMES = 1000;

export interface RosterEntry {
  row: Row;
  bowler: FileBowler;
  /** Null for a substitute. */
  team: string | null;
  enteringAverage: number | null;
  carried: { pins: number; games: number } | null;
  group: string | null;
  /** The group of a bowler who is in no other. */
  gender: string | null;
  memberNumber: string | null;
  email: string | null;
}

export interface RosterFile {
  entries: RosterEntry[];
  /** Each row that names a team, even for a vacancy. */
  teams: { row: Row; name: string }[];
}

/** League software gives a bowler who has no average a 0. */
export function enteringAverage(row: Row, best: number): number | null {
  const field = row.has("entering average") ? "entering average" : "average";
  return row.whole(field, 0, best, plainAverage(row.text(field))) || null;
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

const genders: [RegExp, string][] = [
  [/^(m|male|man|men|gents?)$/i, "Men"],
  [/^(f|w|l|female|woman|women|lady|ladies)$/i, "Women"],
  [/^(b|boys?)$/i, "Boys"],
  [/^(g|girls?)$/i, "Girls"],
];

function genderOf(row: Row, findings: Findings): string | null {
  const text = row.text("gender");
  const group = genders.find(([spellings]) => spellings.test(text))?.[1];
  if (text && !group) findings.leaveOut(row.place("gender"), `${quoted(text)} is left out, as no group goes by it.`, 1);
  return group ?? null;
}

/** No figure hangs on these, so a bad one keeps nobody out. */
function detailOf(
  row: Row,
  field: "member number" | "email",
  schema: z.ZodType<string>,
  findings: Findings,
): string | null {
  const text = row.text(field).replace(/^(\d+)\.0$/, "$1");
  if (!text || isDash(text)) return null;
  const { data, error } = schema.safeParse(text);
  // A spreadsheet rounds a long number off when it saves it as text.
  const fault = /^\d[.,]\d+E\+\d+$/i.test(text) ? "The spreadsheet has cut it short." : error?.issues[0]?.message;
  if (fault) findings.leaveOut(row.place(field), `Left out. ${fault}`, 1);
  return fault ? null : (data ?? null);
}

export async function readRoster(
  grids: Grid[],
  context: Pick<SheetContext, "best" | "directory" | "teamSize">,
  intake: Intake,
): Promise<RosterFile> {
  const { best, directory } = context;
  const { findings } = intake;
  const { rows } = await readTable(grids, { ...context, kind: "roster" }, intake);
  const mentions: (Mention & { row: Row })[] = [];
  for (const row of rows) {
    const team = isSubstitutes(row.text("team")) ? null : row.team();
    if (!row.bowlerText()) row.problem("bowler", "The bowler's name is missing.");
    const name = row.name("bowler", row.bowlerText());
    const isVacant = isVacancy(row.bowlerText());
    if (isVacant) findings.note(row.place("bowler"), "Left as a vacant place on the team.");
    const memberNumber = detailOf(row, "member number", MemberNumber, findings);
    mentions.push({ row, team, name: isVacant ? null : name, id: row.text("bowler id"), memberNumber });
    await giveWay();
  }

  const bowlerOf = await identify(mentions, directory, intake);
  const entries = new Map<string, RosterEntry>();
  for (const mention of mentions) {
    const { row, team, memberNumber = null } = mention;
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
        gender: genderOf(row, findings),
        memberNumber,
        email: detailOf(row, "email", Email, findings),
      });
    }
    await giveWay();
  }
  findings.refuseIfAny();
  const teams = mentions.flatMap(({ row, team }) => (team ? [{ row, name: team }] : []));
  return { entries: [...entries.values()], teams };
}
