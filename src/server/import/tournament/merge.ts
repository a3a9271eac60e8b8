// Lays a file's entries over an event.
import { editedEntry, withNewEntries, type EntryEdit, type NewEntry } from "../../../tournament/edits/entries.js";
import { withTyped } from "../../../tournament/edits/scores.js";
import { Results } from "../../../tournament/results/results.js";
import {
  nameOfEntry,
  personOf,
  withEntries,
  type Entry,
  type StageOf,
  type Tournament,
} from "../../../tournament/tournament.js";
import type { Changes } from "../merge/changes.js";
import type { Findings } from "../read/findings.js";
import { seated, type FileEntry } from "./entries.js";
import { scoresToType } from "./scores.js";
import { startOf } from "./starts.js";

interface Merging {
  results: Results;
  at: StageOf;
  changes: Changes;
  findings: Findings;
}

const groupOf = ({ lines }: FileEntry): string | undefined => lines.find(({ group }) => group)?.group ?? undefined;

function newEntry({ results, at, changes, findings }: Merging, id: string, entry: FileEntry): NewEntry {
  const { lines, name } = entry;
  const bowlers = seated(lines).map(({ bowler, average }) => ({ id: bowler!.id, name: bowler!.name, average }));
  const names = bowlers.map((bowler) => `${bowler.name} (${bowler.average ?? "no average"})`).join(", ");
  changes.add("bowlers", lines[0]!.row, `Enters ${name ? `${name}: ` : ""}${names}.`, bowlers.length);
  if (at.event.entrySize > 1) changes.added.teams++;
  return { id, name, bowlers, group: groupOf(entry), ...startOf(results.tournament, at, entry, findings) };
}

/** An empty cell leaves a figure as it was. */
function editOf(
  { results: { tournament }, at, changes, findings }: Merging,
  known: Entry,
  entry: FileEntry,
): EntryEdit {
  const edit: EntryEdit = {};
  const say = (message: string): void => changes.change("bowlers", entry.lines[0]!.row, message);
  const name = nameOfEntry(tournament, known);
  const bowlers = known.bowlers.map(({ id, average: had }) => {
    const person = personOf(tournament, id);
    const line = entry.lines.find(({ bowler }) => bowler?.id === person.id);
    const average = line?.average ?? had;
    if (average !== had)
      changes.change(
        "bowlers",
        line!.row,
        `The average of ${person.name} changes from ${had ?? "none"} to ${average}.`,
      );
    return { id, name: person.name, average };
  });
  if (bowlers.some(({ average }, seat) => average !== known.bowlers[seat]!.average)) edit.bowlers = bowlers;

  const group = groupOf(entry) ?? known.group;
  if (group !== known.group) {
    edit.group = group;
    say(`${name} goes in the group ${group}.`);
  }
  const [had, start] = [known.starts[at.number], startOf(tournament, at, entry, findings)];
  if (start && (start.squadId !== had?.squadId || start.lane !== had.lane)) {
    edit.start = { stage: at.number, ...start };
    say(`${name} bowls in ${tournament.squads[start.squadId]!.name}${start.lane ? `, on lane ${start.lane}` : ""}.`);
  }
  return edit;
}

/** `entries` are by the id that each has or is to have. It is the same tournament if the file has no news. */
export function mergeEntries(merging: Merging, entries: Map<string, FileEntry>): Tournament {
  const { results, at, changes, findings } = merging;
  const [added, edited]: [NewEntry[], Entry[]] = [[], []];
  for (const [id, entry] of entries) {
    const edit = entry.known && editOf(merging, entry.known, entry);
    if (!edit) added.push(newEntry(merging, id, entry));
    else if (Object.keys(edit).length > 0)
      edited.push(findings.at(entry.lines[0]!.row.place(), () => editedEntry(results, id, edit)) ?? entry.known!);
  }
  const firstNew = entries.get(added[0]?.id ?? "")?.lines[0]!.row;
  const grown = firstNew
    ? findings.at(firstNew.place(), () => withNewEntries(results, at.event, added))
    : results.tournament;
  if (!grown) findings.refuseIfAny();

  const entered = new Results(withEntries(grown!, edited));
  const typed = [...entries].flatMap(([id, { lines }]) =>
    scoresToType(entered, at, entered.tournament.entries[id]!, lines, changes),
  );
  findings.refuseIfAny();
  // Whether a bowled game may be replaced is asked of the report, which lists them all.
  return withTyped(entered.tournament, at, typed, true);
}
