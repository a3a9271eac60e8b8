// Whether the rows that have one name are one person's.
import { groupBy } from "../../../competition/lists.js";
import { quoted } from "./findings.js";
import type { Intake } from "./intake.js";
import { teamKey } from "./names.js";
import { choicesOf } from "./questions.js";
import type { Row } from "./row.js";

/** A row that names a bowler. */
export interface Mention {
  row: Pick<Row, "place">;
  name: string | null;
  team: string | null;
  week?: number;
  /** Ours, or that of the program which made the file. */
  id?: string;
  /** The id counts whatever the name beside it. */
  isSureOfId?: boolean;
  memberNumber?: string | null;
}

export interface Person {
  key: string;
  name: string;
  /** The key of a question about them: the name, and what sets them apart from a namesake. */
  label: string;
  rows: Mention[];
  isOneOfSeveral: boolean;
  /** Set apart by an id, a member number or an answer, and so surely not the same as another. */
  isDistinct: boolean;
}

export const isOurId = (id: string): boolean => /^[0-9a-f]{16}$/.test(id);

const tagOf = ({ id, memberNumber }: Mention): string => id || memberNumber || "";

const grouped = (rows: Mention[], keyOf: (mention: Mention) => string): Mention[][] => [
  ...groupBy(rows, keyOf).values(),
];

/** Another program may give one bowler two ids, as a substitute and then on a team. It would not use both in one week. */
function areApart(byTag: Mention[][]): boolean {
  const weeks = byTag.flatMap((rows) => [...new Set(rows.map(({ week }) => week))]);
  return byTag.every(([first]) => isOurId(tagOf(first!))) || new Set(weeks).size < weeks.length;
}

/** A substitute may bowl for two teams in one week now and then, but not in most weeks. */
function areTwo(name: string, rows: Mention[], { questions }: Intake): boolean {
  const teamsIn = (some: Mention[]): Mention[][] =>
    grouped(
      some.filter(({ team }) => team),
      ({ team }) => teamKey(team ?? ""),
    );
  const weeks = grouped(rows, ({ week }) => String(week));
  if (weeks.filter((own) => teamsIn(own).length > 1).length * 2 <= weeks.length) return false;
  const teams = teamsIn(rows).map(([first]) => first!);
  const answer = questions.ask({
    name: `namesakes: ${name}`,
    kind: "row",
    text: `${name} is in ${teams.map(({ team }) => team).join(" and in ")}. Is that one bowler?`,
    place: teams[1]!.row.place(),
    choices: choicesOf({ apart: "No, each team has its own", one: "Yes, one bowler" }),
    meanwhile: "Counted as one.",
  });
  return answer === "apart";
}

/** `members` counts the league's bowlers of that name, and `isElse` says that the file has somebody else of it. */
export function peopleAmong(
  key: string,
  name: string,
  rows: Mention[],
  { isElse, members }: { isElse: boolean; members: number },
  intake: Intake,
): Person[] {
  if (rows.length === 0) return [];
  const byTag = grouped(rows.filter(tagOf), tagOf);
  const isTagged = byTag.length > 1 && (isElse || members > 1 || areApart(byTag));
  if (byTag.length > 1 && !isTagged) {
    const message = `${quoted(name)} has two ids, and is counted as one bowler. If they are two, answer the name with "else".`;
    intake.findings.note(byTag[1]![0]!.row.place(), message);
  }
  const isByTeam = isElse || (!isTagged && members < 2 && areTwo(name, rows, intake));
  const byTeam = (mention: Mention): string => `${teamKey(mention.team ?? "")} ${isByTeam ? "" : mention.name}`;
  const groups = isTagged ? grouped(rows, tagOf) : isByTeam || members > 1 ? grouped(rows, byTeam) : [rows];
  const isOneOfSeveral = groups.length > 1;
  return groups.map((own) => {
    const apart = [own[0]!.team ?? "substitute", isTagged && tagOf(own[0]!)].filter(Boolean).join(", ");
    return {
      key,
      name,
      label: isOneOfSeveral ? `${name} (${apart})` : name,
      rows: own,
      isOneOfSeveral,
      isDistinct: isTagged || isByTeam,
    };
  });
}
