import type { JSX } from "preact";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";
import { askedStage, StagePicker } from "../stage-picker.js";
import { Cut } from "./cut.js";
import { Places } from "./places.js";
import { Ties } from "./ties.js";

export function StandingsTab({ office }: { office: Office }): JSX.Element {
  const { id, event, which, version } = office;
  const stage = askedStage(office);
  const { answer: board, error } = useAnswer(
    "GET /tournaments/{id}/events/{event}/board",
    { ...which, query: { stage } },
    version,
  );
  const hasField = event.progress[stage - 1]!.entries > 0;
  return (
    <>
      <div class="title-row">
        <StagePicker office={office} tab="standings" />
        <div class="buttons">
          <a href={`/tournaments/${id}?event=${event.id}&stage=${stage}`}>Live board</a>·
          <a href={`/tournaments/${id}/tv`}>For a TV</a>·
          <a href={`/print/tournaments/${id}/results?event=${event.id}`}>Print the results</a>
        </div>
      </div>
      <Problem message={error?.message} />
      {!hasField && (
        <p>
          {stage === 1 ? "There are no entries yet." : "This stage has no field until the cut before it is confirmed."}
        </p>
      )}
      {board && board.champions.length > 0 && <h2>Won by {board.champions.join(" and ")}</h2>}
      {board && <Ties office={office} board={board} />}
      {hasField && stage < event.stages.length && <Cut key={`cut ${stage}`} office={office} stage={stage} />}
      {hasField && <Places key={stage} office={office} stage={stage} />}
    </>
  );
}
