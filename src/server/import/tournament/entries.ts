// Which of a file's rows are one entry's, and whether the event has that entry already.
import { groupBy } from "../../../competition/lists.js";
import { counted } from "../../../league/results/words.js";
import { lineupOf, type Results } from "../../../tournament/results/results.js";
import { personOf, type Entry, type Event, type StageOf } from "../../../tournament/tournament.js";
import { occasionOf } from "../../../tournament/words.js";
import { labelsOf } from "../../export/tournament.js";
import { quoted } from "../read/findings.js";
import type { Intake } from "../read/intake.js";
import { bowlerKey, teamKey } from "../read/names.js";
import type { Line } from "./lines.js";

export interface FileEntry {
  lines: Line[];
  /** Null where it goes by its bowlers. */
  name: string | null;
  /** Left out for a new one. */
  known?: Entry | undefined;
}

export const seated = (lines: Line[]): Line[] => lines.filter(({ bowler }) => bowler);

const labelKey = (label: string): string => label.split(" / ").map(bowlerKey).join("/");

/** Its bowlers' names are no name of its own, which also keeps a name that is to be shortened or erased out of it. */
function nameOf(lines: Line[], { entrySize, reEntry }: Event): string | null {
  const { label } = lines[0]!;
  if (label === null || (entrySize === 1 && !reEntry && /^#?\d+$/.test(label))) return null;
  const parts = label
    .replace(/ #\d+$/, "")
    .split(/ ?[/&] ?/)
    .map(bowlerKey);
  const isTheirs = ({ name, bowler }: Line): boolean =>
    [name!, bowler!.name].some((one) => parts.includes(bowlerKey(one)) || teamKey(one) === teamKey(label));
  return seated(lines).length > 0 && seated(lines).every(isTheirs) ? null : label;
}

function entryKey(line: Line, event: Event): string {
  const isByBowler = event.entrySize === 1 && nameOf([line], event) === null;
  return isByBowler ? `${line.bowler!.id} ${/#\d+$/.exec(line.label ?? "")?.[0] ?? ""}` : teamKey(line.label!);
}

/** Finds the event's entry that some rows mean: by their bowlers, and where those do not settle it by its name. */
function finderOf(results: Results, { event, ...at }: StageOf): (lines: Line[]) => Entry | undefined {
  const labels = labelsOf(results, event);
  const byLabel = groupBy(results.entries(event), ({ id }) => labelKey(labels.get(id)!));
  const field = new Set(results.field({ event, ...at }));
  const byLineup = groupBy([...field], (entry) => lineupOf(results.tournament, entry));
  return (lines) => {
    const ids = seated(lines).map(({ bowler }) => bowler!.id);
    const { label } = lines[0]!;
    const named = label === null ? [] : (byLabel.get(labelKey(label)) ?? []);
    const theirs = byLineup.get(ids.toSorted().join()) ?? [];
    const exact = theirs.find((entry) => named.includes(entry));
    if (exact) return exact;
    const isUnnamed = nameOf(lines, event) === null && !/#\d+$/.test(label ?? "");
    const mayBeNew = event.reEntry && at.number === 1;
    if (theirs.length > 0 && !mayBeNew) return theirs[0];
    if (theirs.length > 0 && isUnnamed)
      return theirs.find(({ name }) => name === null) ?? (label === null ? theirs[0] : undefined);
    // Two single bowlers may share a name, and that of a team says which it is even with a bowler missing.
    return event.entrySize === 1 && nameOf(lines, event) === null ? undefined : named[0];
  };
}

function faultOf(
  results: Results,
  at: StageOf,
  { lines, name, known }: FileEntry,
  field: Set<Entry>,
): [Line, string] | undefined {
  const { event } = at;
  const [first, bowlers] = [lines[0]!, seated(lines)];
  const called = quoted(name ?? first.label ?? first.name!);
  const twice = bowlers.find(
    (line, index) => bowlers.findIndex(({ bowler }) => bowler!.id === line.bowler!.id) < index,
  );
  if (twice) {
    const advice = event.reEntry
      ? 'Give each entry its own "entry".'
      : 'If they are two people, give each a "bowler id".';
    return [
      twice,
      `${twice.name} is in row ${bowlers.find(({ bowler }) => bowler!.id === twice.bowler!.id)!.row.number} too. ${advice}`,
    ];
  }
  if (known ? !field.has(known) : at.number > 1) return [first, `${called} is not in the field of ${occasionOf(at)}.`];
  if (!known) {
    const sizes = `${counted(bowlers.length, "bowler")}, and an entry in ${event.name} has ${event.entrySize}`;
    return bowlers.length === event.entrySize ? undefined : [first, `${called} has ${sizes}.`];
  }
  const ids = known.bowlers.map(({ id }) => personOf(results.tournament, id).id);
  const stranger = bowlers.find(({ bowler }) => !ids.includes(bowler!.id));
  return (
    stranger && [stranger, `${stranger.name} is not in the entry ${called}. Change its bowlers at the desk first.`]
  );
}

/** Rows that cannot be an entry leave a problem, unless an answer to a question may yet mend that. */
export function fileEntriesOf(
  lines: Line[],
  results: Results,
  at: StageOf,
  { findings, questions }: Intake,
): FileEntry[] {
  const { event } = at;
  const find = finderOf(results, at);
  const field = new Set(results.field(at));
  const isAsking = questions.open.length > 0;
  const firstRows = new Map<string, number>();

  function repeatOf({ lines: own, known }: FileEntry): [Line, string] | undefined {
    const ids = [...(known ? [known.id] : []), ...(event.reEntry ? [] : seated(own).map(({ bowler }) => bowler!.id))];
    const earlier = ids.map((id) => firstRows.get(id)).find(Boolean);
    const line = seated(own).find(({ bowler }) => firstRows.has(bowler!.id)) ?? own[0]!;
    for (const id of ids) firstRows.set(id, own[0]!.row.number);
    const why = event.reEntry ? "" : `, and ${event.name} takes no re-entries`;
    return earlier ? [line, `${line.name ?? line.label} is in the entry of row ${earlier} too${why}.`] : undefined;
  }

  return [...groupBy(lines, (line) => entryKey(line, event)).values()].flatMap((own) => {
    const entry = { lines: own, name: nameOf(own, event), known: find(own) };
    const [line, message] = faultOf(results, at, entry, field) ?? repeatOf(entry) ?? [];
    if (line && !(isAsking && own.some(({ bowler }) => bowler?.isInDoubt)))
      findings.problem(line.row.place("bowler"), message!);
    return line ? [] : entry;
  });
}
