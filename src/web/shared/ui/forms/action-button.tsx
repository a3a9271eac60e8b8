import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ApiError } from "../../api/client.js";
import { Problem } from "./form.js";
import { useTapGuard } from "./tap-guard.js";

interface ActionProps {
  onAct: () => Promise<unknown>;
  class?: string;
  /** Its full name, where its words leave out whom it is for. */
  title?: string;
  disabled?: boolean;
  /** Dimmed and deaf for a moment. Unlike a disabled button, it keeps the focus. */
  paused?: boolean;
  children: ComponentChildren;
}

/** A button that sends one request, once however often it is pressed, and shows a refusal beside itself. */
export function ActionButton({ onAct, class: kind, title, disabled, paused, children }: ActionProps): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const sending = useRef(false);
  const { resting, guard } = useTapGuard();

  async function act(): Promise<void> {
    if (sending.current || paused) return;
    sending.current = true;
    setProblem(undefined);
    await onAct().catch(({ code, message }: ApiError) => code === "cancelled" || setProblem(message));
    sending.current = false;
  }

  return (
    <>
      <button
        type="button"
        class={kind}
        aria-label={title}
        disabled={disabled}
        aria-disabled={resting || paused === true}
        data-paused={paused || undefined}
        onClick={guard(act)}
      >
        {children}
      </button>
      <Problem message={problem} />
    </>
  );
}
