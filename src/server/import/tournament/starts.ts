// The squad and the lane that a file gives an entry.
import { listInWords } from "../../../league/results/words.js";
import { lanesOf } from "../../../tournament/lanes/squads.js";
import type { Entry, Squad, StageOf, Tournament } from "../../../tournament/tournament.js";
import { occasionOf } from "../../../tournament/words.js";
import { quoted, type Findings } from "../read/findings.js";
import { teamKey } from "../read/names.js";
import type { FileEntry } from "./entries.js";

/** `A` is Squad A. */
const squadKey = (name: string): string => teamKey(name).replace(/^squad | squad$/, "");

/** Nothing where the file does not say. An entry's first row that says speaks for all of them. */
export function startOf(
  tournament: Tournament,
  at: StageOf,
  { lines, known }: FileEntry,
  findings: Findings,
): Entry["starts"][string] | undefined {
  const squads = Object.values(tournament.squads).filter(
    ({ eventId, stage }) => eventId === at.event.id && stage === at.number,
  );
  const named = lines.find(({ row }) => row.text("squad"))?.row;
  const placed = lines.find(({ lane }) => lane !== null);
  if (squads.length === 0 || at.stage.kind !== "pins") {
    const message = `This column is left out, as ${occasionOf(at)} has no squads with lanes to give.`;
    for (const { row } of lines) {
      for (const field of ["squad", "lane"] as const)
        if (row.text(field)) findings.leaveOut(row.place(field), message, 1);
    }
    return undefined;
  }
  const had = known?.starts[at.number];

  function squadMeant(): Squad | null {
    if (named) {
      const theirs = listInWords(squads.map(({ name }) => name));
      const found =
        squads.find(({ name }) => name === named.text("squad")) ??
        squads.find(({ name }) => squadKey(name) === squadKey(named.text("squad")));
      return (
        found ??
        named.problem("squad", `There is no squad ${quoted(named.text("squad"))}. ${occasionOf(at)} has ${theirs}.`)
      );
    }
    if (!placed) return null;
    if (had) return tournament.squads[had.squadId]!;
    const [only, another] = squads.filter((squad) => lanesOf(squad).includes(placed.lane!));
    if (another)
      return placed.row.problem("lane", `Several squads bowl on lane ${placed.lane}. Add a column headed "squad".`);
    return only ?? placed.row.problem("lane", `No squad bowls on lane ${placed.lane}.`);
  }

  const squad = squadMeant();
  return squad ? { squadId: squad.id, lane: placed?.lane ?? (had?.squadId === squad.id ? had.lane : null) } : undefined;
}
