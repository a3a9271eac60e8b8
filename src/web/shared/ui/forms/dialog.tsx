import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Form } from "./form.js";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. The browser keeps the focus inside it, and closes it on Escape. */
export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // Nothing outside can take the focus until the dialog has left the page.
    return () => queueMicrotask(() => opener?.focus());
  }, []);

  return (
    <dialog ref={dialog} class={wide ? "dialog wide" : "dialog"} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button type="button" class="dismiss" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}

interface OpenerProps {
  label: string;
  /** The dialog's heading, and the button's full name where its label leaves out whom it is for. */
  title?: string;
  class?: string;
  wide?: boolean;
  disabled?: boolean;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a dialog. */
export function DialogButton({
  label,
  title = label,
  class: kind,
  wide,
  disabled,
  children,
}: OpenerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class={kind} aria-label={title} disabled={disabled} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} onClose={close} wide={wide}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

interface ConfirmProps extends Omit<OpenerProps, "children"> {
  onConfirm: () => Promise<unknown>;
  fields?: ComponentChildren;
  /** What will happen. */
  children: ComponentChildren;
}

/** A button for something destructive, which asks first. */
export function ConfirmButton({ onConfirm, fields, children, ...opener }: ConfirmProps): JSX.Element {
  return (
    <DialogButton {...opener}>
      {(close) => (
        <Form
          action={`Yes, ${opener.label.toLowerCase()}`}
          danger
          onCancel={close}
          onSubmit={() => onConfirm().then(close)}
        >
          <p>{children}</p>
          {fields}
        </Form>
      )}
    </DialogButton>
  );
}
