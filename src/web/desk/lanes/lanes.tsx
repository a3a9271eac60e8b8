import type { JSX } from "preact";
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import { useTopic } from "../../shared/live/hooks.js";
import { LaneCard } from "../../shared/sheet/lane-card.js";
import { CloseButton, isFree, MoveButton, ServiceButton } from "../../shared/sheet/sheet-controls.js";
import { StartForm } from "../../shared/sheet/start-form.js";
import { DialogButton } from "../../shared/ui/forms/dialog.js";

function LaneActions({ lane, free }: { lane: LaneSummary; free: number[] }): JSX.Element {
  const { number, sheet } = lane;
  return (
    <>
      {isFree(lane) && (
        <DialogButton label="Open" title={`Open lane ${number}`} class="primary">
          {(close) => <StartForm free={free} first={number} onStarted={close} />}
        </DialogButton>
      )}
      {sheet && (
        <>
          <a class="button" href={`/console/${number}`}>
            Console
          </a>
          <MoveButton sheet={sheet} />
          <CloseButton sheet={sheet} />
        </>
      )}
      {(sheet?.status !== "open" || !lane.inService) && <ServiceButton lane={lane} />}
    </>
  );
}

export function LanesPage(): JSX.Element {
  const lanes = useTopic("centre").view?.lanes ?? [];
  const free = lanes.filter(isFree).map(({ number }) => number);
  return (
    <>
      <h1>Lanes</h1>
      <div class="lane-cards">
        {lanes.map((lane) => (
          <LaneCard key={lane.number} lane={lane}>
            <LaneActions lane={lane} free={free} />
          </LaneCard>
        ))}
      </div>
    </>
  );
}
