import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../../protocol/sport.js";
import type { Squad, SquadStarted } from "../../../../protocol/tournaments/views.js";
import { api } from "../../../shared/api/client.js";
import { lanesText } from "../../../shared/sheet/reading.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { Problem } from "../../../shared/ui/forms/form.js";

interface StartProps {
  /** The tournament's. */
  id: string;
  squad: Squad;
  hasBegun?: boolean;
  onStarted: () => void;
}

/** Puts whatever a squad bowls next on the lanes, and says which pairs had to wait. */
export function StartButton({ id, squad, hasBegun, onStarted }: StartProps): JSX.Element {
  const [waiting, setWaiting] = useState<SquadStarted["waiting"]>([]);

  async function start(): Promise<void> {
    setWaiting([]);
    setWaiting((await api("POST /tournaments/{id}/squads/{squadId}/start", { id, squadId: squad.id })).waiting);
    onStarted();
  }

  return (
    <>
      <ActionButton class="primary" onAct={start}>
        {hasBegun ? "Start the next games" : `Start ${squad.name}`} ({counted(squad.due, "pair")})
      </ActionButton>
      {waiting.map(({ lanes, reason }, index) => (
        <Problem key={index} message={`Not started: ${lanesText(lanes).toLowerCase()}. ${reason}`} />
      ))}
    </>
  );
}
