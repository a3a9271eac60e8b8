import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Lane } from "../../protocol/lanes/lane.js";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { useTopic } from "../shared/live/hooks.js";
import { partyText } from "../shared/sheet/party.js";
import { lanesText } from "../shared/sheet/reading.js";
import { ServiceButton } from "../shared/sheet/sheet-controls.js";
import { StartForm } from "../shared/sheet/start-form.js";
import { NoKey } from "../shared/ui/forms/no-key.js";

/** Says what became of the sheet that this page last showed, while its lane has no other. */
export function useWhereabouts(lane: number, shown: Sheet | null): string | undefined {
  const lastId = useRef<string>(undefined);
  if (shown) lastId.current = shown.id;
  const { view: sheet } = useTopic(!shown && lastId.current ? `sheet:${lastId.current}` : null);
  if (!sheet || sheet.status === "closed" || sheet.lanes.includes(lane)) return undefined;
  return `${partyText(sheet)} moved to ${lanesText(sheet.lanes).toLowerCase()}.`;
}

export function IdleLane({ lane }: { lane: Lane }): JSX.Element {
  return (
    <>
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
