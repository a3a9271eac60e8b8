import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ApiError } from "../api.js";
import { Problem } from "./form.js";

interface ActionProps {
  onAct: () => Promise<unknown>;
  class?: string;
  /** Its full name, where its words leave out whom it is for. */
  title?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that sends one request, once however often it is pressed, and shows a refusal beside itself. */
export function ActionButton({ onAct, class: kind, title, disabled, children }: ActionProps): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const sending = useRef(false);

  async function act(event: MouseEvent): Promise<void> {
    if (sending.current || event.detail > 1) return;
    sending.current = true;
    setProblem(undefined);
    await onAct().catch((error: ApiError) => setProblem(error.message));
    sending.current = false;
  }

  return (
    <>
      <button type="button" class={kind} aria-label={title} disabled={disabled} onClick={act}>
        {children}
      </button>
      <Problem message={problem} />
    </>
  );
}
