import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../../shared/api/client.js";
import { useTopic } from "../../shared/live/hooks.js";
import { beep } from "../../shared/ui/beep.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { clockText } from "./words.js";
import "./floor.css";

/** The lanes that are calling, the earliest first, on every page of the desk. */
export function Calls(): JSX.Element {
  const lanes = useTopic("centre").view?.lanes ?? [];
  const calls = lanes.flatMap(({ number, call }) => (call ? { lane: number, ...call } : []));
  calls.sort((a, b) => a.at.localeCompare(b.at));
  const latest = calls[calls.length - 1]?.at ?? "";
  const heard = useRef("");

  useEffect(() => {
    if (latest <= heard.current) return;
    heard.current = latest;
    beep();
  }, [latest]);

  return (
    <aside class="calls" aria-label="Calls" aria-live="assertive">
      {calls.map(({ lane, to, at }) => (
        <div key={lane}>
          <b>
            Lane {lane} calls the {to}
          </b>
          {clockText(at)}
          <ActionButton
            title={`Answered: lane ${lane}`}
            onAct={() => api("PUT /lanes/{n}/call", { n: lane, body: { to: null } })}
          >
            Answered
          </ActionButton>
        </div>
      ))}
    </aside>
  );
}
