import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry, Meeting } from "../../../../protocol/tournaments/views.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { lanesText } from "../../../shared/sheet/reading.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { SelectField } from "../../../shared/ui/forms/fields.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { fieldOf } from "../office.js";
import { Ties } from "../standings/ties.js";
import { PairingsForm } from "./pairings.js";
import { ScoreRows, ScoresForm, type Sheet } from "./score-rows.js";

function Match({
  sheet,
  meeting,
  entries,
}: {
  sheet: Sheet;
  meeting: Meeting;
  entries: Map<string, Entry>;
}): JSX.Element {
  const { title, sides, winnerId, level, lanes } = meeting;
  const known = sides.flatMap((side) => (side && entries.has(side.entryId) ? [side] : []));
  const ready = known.filter(({ firstGame }) => firstGame !== null);
  return (
    <section class="panel">
      <h2 class="eyebrow">
        {title}
        {lanes.length > 0 && ` · ${lanesText(lanes)}`}
        {level && " · Tied"}
      </h2>
      {ready.length === 0 ? (
        <p class="muted">{known[0] ? `${known[0].name} waits for an opponent.` : "Nobody has come through yet."}</p>
      ) : (
        <table class="recap-table">
          {ready.map(({ entryId, seed, firstGame, games, total }) => (
            <ScoreRows
              key={entryId}
              sheet={sheet}
              entry={entries.get(entryId)!}
              games={games.map((_, index) => firstGame! + index)}
              note={`Seed ${seed}${entryId === winnerId ? " · Won" : ""}`}
            >
              <b class={entryId === winnerId ? "done" : undefined}>{total || ""}</b>
            </ScoreRows>
          ))}
        </table>
      )}
    </section>
  );
}

/** A round robin, a stepladder or a bracket, match by match. Totals include handicap. */
export function Matches({ sheet }: { sheet: Sheet }): JSX.Element {
  const { office, stage, typing } = sheet;
  const [round, setRound] = useState(0);
  const query = { stage, limit: 1 };
  const { answer: board, error } = useAnswer(
    "GET /tournaments/{id}/events/{event}/board",
    { ...office.which, query },
    office.version,
  );
  if (!board) return <Problem message={error?.message} />;
  const entries = new Map(fieldOf(office, stage).map((entry) => [entry.id, entry]));
  const rounds = new Map(board.meetings.map((meeting) => [meeting.round, meeting.title]));
  return (
    <>
      <Ties office={office} board={board} />
      {board.kind !== "stepladder" && rounds.size > 0 && (
        <div class="title-row">
          <SelectField label="Round" name="round" value={round} onChange={setRound} choices={[[0, "All"], ...rounds]} />
          {board.kind === "round-robin" && (
            <DialogButton label="Set the pairings" disabled={office.tournament.locked} wide>
              {(close) => <PairingsForm office={office} board={board} onDone={close} />}
            </DialogButton>
          )}
        </div>
      )}
      <ScoresForm typing={typing} class="stage-matches">
        {board.meetings.map(
          (meeting, index) =>
            (!round || meeting.round === round) && (
              <Match key={index} sheet={sheet} meeting={meeting} entries={entries} />
            ),
        )}
      </ScoresForm>
    </>
  );
}
