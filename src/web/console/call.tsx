import type { JSX } from "preact";
import type { Called } from "../../protocol/lanes/lane.js";
import { api } from "../shared/api/client.js";
import { useTopic } from "../shared/live/hooks.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { DialogButton } from "../shared/ui/forms/dialog.js";

const CALLED = { desk: "Desk called", mechanic: "Mechanic called" };

export function CallButton({ lane }: { lane: number }): JSX.Element {
  const to = useTopic(`lane:${lane}`).view?.call?.to;
  const call = (whom: Called | null): Promise<unknown> => api("PUT /lanes/{n}/call", { n: lane, body: { to: whom } });
  return (
    <DialogButton label={to ? CALLED[to] : "Call"} class={to ? "danger" : undefined}>
      {(close) => (
        <>
          <ActionButton onAct={() => call("desk").then(close)}>Call the desk to lane {lane}</ActionButton>
          <ActionButton onAct={() => call("mechanic").then(close)}>Call the mechanic to lane {lane}</ActionButton>
          {to && <ActionButton onAct={() => call(null).then(close)}>Take the call back</ActionButton>}
        </>
      )}
    </DialogButton>
  );
}
