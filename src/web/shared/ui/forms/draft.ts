import { useState } from "preact/hooks";

interface Binding<Value> {
  name: string;
  value: Value;
  /** A number's box may be empty while it is typed in. The browser does not submit a required one that way. */
  onChange: (value: Value extends number ? Value | null : Value) => void;
}

export type Binder<Draft> = <Name extends keyof Draft & string>(name: Name) => Binding<Draft[Name]>;

/** Ties fields to the keys of an object. `path` is where the object sits in the request. */
export function bind<Draft>(draft: Draft, onChange: (draft: Draft) => void, path = ""): Binder<Draft> {
  return (name) => ({
    name: path + name,
    value: draft[name],
    onChange: (value) => onChange({ ...draft, [name]: value }),
  });
}

/** What a form holds until it is sent. */
export function useDraft<Draft>(initial: Draft): {
  draft: Draft;
  setDraft: (draft: Draft) => void;
  field: Binder<Draft>;
} {
  const [draft, setDraft] = useState(initial);
  return { draft, setDraft, field: bind(draft, setDraft) };
}
