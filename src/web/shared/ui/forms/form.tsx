import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../../api/client.js";
import "./forms.css";
import "./tap-shield.js";

interface Fault {
  message: string;
  /** The name of the control that it is shown beside. */
  beside?: string;
}

const FaultContext = createContext<Fault | null>(null);

export function useFaultBeside(name: string): string | undefined {
  const fault = useContext(FaultContext);
  return fault?.beside === name ? fault.message : undefined;
}

/** Stops a form's submission over something that the page itself can see is wrong. */
export function objectTo(field: string, message: string): never {
  throw new ApiError(400, { code: "invalid", message, field });
}

/** The control named by the longest start of a path such as bowlers.0.name. */
function controlFor(form: HTMLFormElement, field: string): HTMLInputElement | undefined {
  return Array.from(form.querySelectorAll<HTMLInputElement>("[name]"))
    .filter(({ name }) => `${field}.`.startsWith(`${name}.`))
    .sort((a, b) => b.name.length - a.name.length)[0];
}

interface FormProps {
  /** The button's words. */
  action: string;
  onSubmit: () => Promise<unknown>;
  /** Said after it has worked, where nothing else on the page shows that. */
  done?: string;
  danger?: boolean;
  /** Puts the focus on the button, so that Enter agrees. */
  focused?: boolean;
  /** Keeps the button from being pressed, as while a preview is on its way. */
  waiting?: boolean;
  onCancel?: () => void;
  class?: string;
  children?: ComponentChildren;
}

/** Sends once however often it is pressed, and shows a refusal beside the field at fault. */
export function Form(props: FormProps): JSX.Element {
  const [fault, setFault] = useState<Fault | null>(null);
  const [stage, setStage] = useState<"editing" | "sending" | "done">("editing");
  const sending = useRef(false);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (props.focused) button.current?.focus();
  }, []);

  async function submit(form: HTMLFormElement): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    setStage("sending");
    setFault(null);
    try {
      await props.onSubmit();
      setStage("done");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const control = controlFor(form, error.field ?? "");
      setFault({ message: error.message, beside: control?.name });
      control?.closest("details")?.setAttribute("open", "");
      control?.focus();
      setStage("editing");
    } finally {
      sending.current = false;
    }
  }

  return (
    <form
      class={`form ${props.class ?? ""}`}
      onInput={() => stage === "done" && setStage("editing")}
      // The browser cannot show what is wrong with a field that is folded away.
      onInvalidCapture={({ target }) => (target as Element).closest("details")?.setAttribute("open", "")}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <FaultContext.Provider value={fault}>{props.children}</FaultContext.Provider>
      {fault && !fault.beside && <Problem message={fault.message} />}
      <div class="buttons">
        <button
          type="submit"
          ref={button}
          class={props.danger ? "danger" : "primary"}
          aria-busy={stage === "sending"}
          disabled={props.waiting}
        >
          {props.action}
        </button>
        {props.onCancel && (
          <button type="button" onClick={props.onCancel}>
            Cancel
          </button>
        )}
        <span role="status" class="done">
          {stage === "done" && props.done}
        </span>
      </div>
    </form>
  );
}

export function Problem({ message, id }: { message?: string; id?: string }): JSX.Element | null {
  return message ? (
    <p class="problem" role="alert" id={id}>
      {message}
    </p>
  ) : null;
}
