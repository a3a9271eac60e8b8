import type { JSX } from "preact";
import type { Lane } from "../../protocol/lanes/lane.js";
import { ServiceButton } from "../shared/sheet/sheet-controls.js";
import { StartForm } from "../shared/sheet/start-form.js";
import { NoKey } from "../shared/ui/forms/no-key.js";
import { BallNotice } from "./lane-panel.js";
import { useBallSender } from "./waiting-ball.js";

export function IdleLane({ lane }: { lane: Lane }): JSX.Element {
  // A ball may still be waiting from a sheet that has gone, and whoever entered it must hear what became of it.
  const sender = useBallSender(lane.number);
  return (
    <>
      <BallNotice sender={sender} />
      <section class="panel">
        <h2>{lane.inService ? "Who is bowling?" : "This lane is out of service"}</h2>
        {lane.inService && <StartForm free={[lane.number]} />}
      </section>
      <div class="buttons">
        <ServiceButton lane={lane} />
      </div>
    </>
  );
}

export function Unkeyed({ lane, refused }: { lane: number; refused: boolean }): JSX.Element {
  return (
    <>
      <NoKey purpose={`enter balls on lane ${lane}`} refused={refused} />
      <p>
        Anyone can <a href={`/follow/${lane}`}>follow the scores on lane {lane}</a>.
      </p>
    </>
  );
}
