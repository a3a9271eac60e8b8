import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Key } from "../../protocol/keys/key.js";
import type { Lane } from "../../protocol/lanes/lane.js";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { useMayOpen } from "../shared/api/use-may-open.js";
import { useTopic } from "../shared/live/hooks.js";
import { partyText } from "../shared/sheet/party.js";
import { lanesText } from "../shared/sheet/reading.js";
import { ServiceButton } from "../shared/sheet/sheet-controls.js";
import { StartForm } from "../shared/sheet/start-form.js";
import { moveText } from "../shared/sheet/tournament.js";
import { NoKey } from "../shared/ui/forms/no-key.js";
import { CallButton } from "./call.js";

/** Says what became of the sheet that this page last showed, while its lane has no other. */
export function useWhereabouts(lane: number, shown: Sheet | null): string | undefined {
  const lastId = useRef<string>(undefined);
  if (shown) lastId.current = shown.id;
  const { view: sheet } = useTopic(!shown && lastId.current ? `sheet:${lastId.current}` : null);
  if (sheet?.status === "closed" && moveText(sheet)) return `${partyText(sheet)} have moved on. ${moveText(sheet)}.`;
  if (!sheet || sheet.status === "closed" || sheet.lanes.includes(lane)) return undefined;
  return `${partyText(sheet)} moved to ${lanesText(sheet.lanes).toLowerCase()}.`;
}

export function IdleLane({ lane, own }: { lane: Lane; own: Key }): JSX.Element {
  const mayOpen = useMayOpen()(own);
  const title = mayOpen ? "Who is bowling?" : "Ask at the desk to bowl on this lane";
  return (
    <>
      <section class="panel">
        <h2>{lane.inService ? title : "This lane is out of service"}</h2>
        {lane.inService && mayOpen && <StartForm free={[lane.number]} />}
      </section>
      <div class="buttons">
        <CallButton lane={lane.number} />
        <ServiceButton lane={lane} />
      </div>
    </>
  );
}

/** A director's key starts no open play, and works the lane again once the tournament is back on it. */
export function AwaitingSquad({ tournamentId }: { tournamentId: string }): JSX.Element {
  return (
    <section class="panel">
      <h2>The tournament has nothing on this lane</h2>
      <p>Its next games appear here when they start.</p>
      <a class="button" href={`/desk/tournaments/${tournamentId}`}>
        The director’s desk
      </a>
    </section>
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
