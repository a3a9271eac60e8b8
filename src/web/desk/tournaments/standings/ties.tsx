import type { JSX } from "preact";
import type { Board } from "../../../../protocol/tournaments/views.js";
import { isKnockout } from "../../../shared/tournament/words.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import type { Office } from "../office.js";
import { RollOffForm } from "./roll-off.js";

interface Tie {
  ids: string[];
  what: string;
}

function tiesOf({ event }: Office, { ties, meetings, kind, stage, status, rows }: Board): Tie[] {
  if (isKnockout({ kind })) {
    return meetings
      .filter(({ level }) => level)
      .map(({ sides, title }) => ({ ids: sides.flatMap((side) => side?.entryId ?? []), what: `${title}, tied` }));
  }
  const first = rows.filter(({ place }) => place === 1).map(({ entryId }) => entryId);
  if (stage === event.stages.length && status === "over" && first.length > 1)
    return [{ ids: first, what: "Sharing first place, unless you hold a roll-off" }];
  return ties.map(({ entries, places }) => ({
    ids: entries.map(({ id }) => id),
    what: `Level for the last ${places > 1 ? `${places} places` : "place"} in the cut`,
  }));
}

/** The ties that a roll-off can settle, and the roll-offs so far. */
export function Ties({ office, board }: { office: Office; board: Board }): JSX.Element {
  const bowling = board.rollOffs.flatMap(({ entries }) =>
    entries.filter(({ total }) => total === null).map(({ id }) => id),
  );
  return (
    <>
      {tiesOf(office, board).map(({ ids, what }) => {
        const entries = office.entries.filter(({ id }) => ids.includes(id));
        return (
          <div key={ids.join()} class="panel flag title-row">
            <span>
              <b>{what}:</b> {entries.map(({ name }) => name).join(", ")}
            </span>
            <DialogButton
              label={ids.some((id) => bowling.includes(id)) ? "Hold another roll-off" : "Hold a roll-off"}
              class="primary"
              disabled={office.tournament.locked}
            >
              {(close) => <RollOffForm office={office} stage={board.stage} entries={entries} onDone={close} />}
            </DialogButton>
          </div>
        );
      })}
      {board.rollOffs.map(({ id, entries, sheetId }) => (
        <p key={id}>
          Roll-off: {entries.map(({ name, total }) => `${name} ${total ?? "(not finished)"}`).join(", ")}.{" "}
          {sheetId && <a href={`/sheet/${sheetId}`}>See its sheet</a>}
        </p>
      ))}
    </>
  );
}
