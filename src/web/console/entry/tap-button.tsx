import type { ComponentChildren, JSX } from "preact";
import { useTapGuard } from "../../shared/ui/forms/tap-guard.js";

interface TapProps {
  onTap: () => void;
  class?: string;
  /** Its full name, where its words leave out whom it is for. */
  title?: string;
  disabled?: boolean;
  /** Its last tap is still on its way. */
  waiting?: boolean;
  pressed?: boolean;
  children: ComponentChildren;
}

/** A button for which a double tap is one tap. Its neighbours do not rest with it. */
export function TapButton({ onTap, class: kind, title, disabled, waiting, pressed, children }: TapProps): JSX.Element {
  const { resting, guard } = useTapGuard();
  return (
    <button
      type="button"
      class={kind}
      aria-label={title}
      disabled={disabled}
      aria-disabled={resting || waiting === true}
      aria-pressed={pressed}
      onClick={guard(onTap)}
    >
      {children}
    </button>
  );
}
