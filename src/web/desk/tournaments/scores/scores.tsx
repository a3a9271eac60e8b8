import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Office } from "../office.js";
import { askedStage, StagePicker } from "../stage-picker.js";
import { Matches } from "./matches.js";
import { PinsTable } from "./pins-table.js";
import { TypingContext } from "./typing-scope.js";

export function ScoresTab({ office }: { office: Office }): JSX.Element {
  const { event } = office;
  const typing = useContext(TypingContext)!;
  const stage = askedStage(office);
  if (event.allEvents) return <p>This event takes its scores from the other events.</p>;
  const Table = event.stages[stage - 1]!.kind === "pins" ? PinsTable : Matches;
  return (
    <>
      <StagePicker office={office} tab="scores" />
      {event.progress[stage - 1]!.entries === 0 ? (
        <p>
          {stage === 1
            ? "There are no entries yet."
            : "This stage has no field until the cut before it is confirmed, under Standings."}
        </p>
      ) : (
        <>
          <p class="muted">
            Type scratch pins. Enter goes to the next box, and ↑ and ↓ to another bowler. A score is saved as you leave
            its box. <span role="status">{typing.all.some(({ state }) => state === "sending") && "Saving…"}</span>
          </p>
          <Table key={stage} sheet={{ office, typing, stage }} />
        </>
      )}
    </>
  );
}
