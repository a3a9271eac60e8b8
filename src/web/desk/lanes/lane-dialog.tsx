import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CentreView } from "../../../protocol/centre/centre.js";
import type { BridgeState } from "../../../protocol/centre/floor.js";
import type { Key } from "../../../protocol/keys/key.js";
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import type { TonightsMatch } from "../../../protocol/leagues/match.js";
import { api } from "../../shared/api/client.js";
import { usePracticeLeft } from "../../shared/sheet/practice.js";
import { lanesText } from "../../shared/sheet/reading.js";
import { CloseButton, isFree, MoveButton, ServiceButton } from "../../shared/sheet/sheet-controls.js";
import { StartForm } from "../../shared/sheet/start-form.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { Dialog, DialogButton } from "../../shared/ui/forms/dialog.js";
import { HeadCount } from "./head-count.js";
import { MessageForm } from "./message.js";
import { bookingText, bridgeText } from "./words.js";

interface LaneProps {
  own: Key;
  centre: CentreView;
  /** One lane, or a pair that has one sheet. */
  lanes: LaneSummary[];
  booked: TonightsMatch[];
  bridges: BridgeState[];
  onClose: () => void;
}

function Opening({ centre, lane, onClose }: Pick<LaneProps, "centre" | "onClose"> & { lane: number }): JSX.Element {
  const [withNames, setWithNames] = useState(false);
  const free = centre.lanes.filter(isFree).map(({ number }) => number);
  if (withNames) return <StartForm free={free} first={lane} onStarted={onClose} />;
  return (
    <>
      <HeadCount lane={lane} onStarted={onClose} />
      <button type="button" onClick={() => setWithNames(true)}>
        Type the names here
      </button>
    </>
  );
}

/** All that the desk can do on a lane. */
export function LaneDialog({ own, centre, lanes, booked, bridges, onClose }: LaneProps): JSX.Element {
  const { sheet, message } = lanes[0]!;
  const numbers = lanes.map(({ number }) => number);
  const title = lanesText(numbers);
  const practiceLeft = usePracticeLeft(sheet);
  return (
    <Dialog title={title} onClose={onClose}>
      {booked.map((match) => (
        <p key={match.matchId} class="booked">
          Booked: {bookingText(match)}
        </p>
      ))}
      {sheet?.status === "finished" && lanes.length === 1 && (
        <p class="hint">Opening it for the next party closes the finished sheet, which stays under Closed today.</p>
      )}
      {isFree(lanes[0]!) && lanes.length === 1 && <Opening centre={centre} lane={numbers[0]!} onClose={onClose} />}
      {sheet && (
        <div class="buttons">
          {own.role === "admin" && (
            <a class="button" href={`/console/${numbers[0]}`}>
              Console
            </a>
          )}
          <a class="button" href={`/sheet/${sheet.id}`}>
            Score sheet
          </a>
          {practiceLeft && (
            <ActionButton onAct={() => api("POST /sheets/{id}/end-practice", { id: sheet.id })}>
              End practice
            </ActionButton>
          )}
          <MoveButton sheet={sheet} />
          <CloseButton sheet={sheet} />
        </div>
      )}
      <div class="buttons">
        <DialogButton label="Message" title={`Message: ${title}`}>
          {() => <MessageForm lanes={numbers} showing={message === centre.message ? null : message} onDone={onClose} />}
        </DialogButton>
        {!sheet && <ServiceButton lane={lanes[0]!} />}
      </div>
      {bridges.map((bridge) => (
        <p key={bridge.lane} class={bridge.alive ? "hint" : "problem"}>
          {bridgeText(bridge)}
        </p>
      ))}
    </Dialog>
  );
}
