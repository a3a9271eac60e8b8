import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ERASED_NAME } from "../../../protocol/bowlers/names.js";
import type { PrivateEdit, PrivateRecord } from "../../../protocol/bowlers/private.js";
import { shortNameOf } from "../../../protocol/bowlers/short-name.js";
import { useEdits, type Edits } from "../../shared/ui/forms/edits.js";
import { CheckField, TextField } from "../../shared/ui/forms/fields.js";

interface Naming {
  /** The whole name. */
  name: string;
  shortened: boolean;
}

interface NameEdits extends Pick<Edits<Naming>, "draft" | "field"> {
  /** The name is a private detail, before this edit or after it. */
  isPrivate: boolean;
  isErased: boolean;
  /** What was edited, as a plain rename or else as a change to the private details. */
  rename?: string;
  privateEdit?: PrivateEdit;
}

export function useNameEdits(record: PrivateRecord): NameEdits {
  const saved = { name: record.fullName ?? record.name, shortened: record.fullName !== null };
  const { draft, field } = useEdits(saved);
  const name = draft.name === saved.name ? undefined : draft.name;
  const shortened = draft.shortened === saved.shortened ? undefined : draft.shortened;
  const isPrivate = saved.shortened || draft.shortened;
  const edits = { draft, field, isPrivate, isErased: record.name === ERASED_NAME };
  if (!isPrivate) return { ...edits, rename: name };
  return name === undefined && shortened === undefined
    ? edits
    : { ...edits, privateEdit: { shortened, fullName: name } };
}

const DESK_ONLY = { disabled: true, hint: "A name is shared by all leagues, so only the centre’s desk can change it." };

export function NameFields({ edits, mayRename }: { edits: NameEdits; mayRename: boolean }): JSX.Element {
  const { draft, field, isPrivate, isErased } = edits;
  const fields = useRef<HTMLDivElement>(null);
  // The dialog opened before there was a field to take the focus.
  useLayoutEffect(() => fields.current?.querySelector<HTMLElement>("input:enabled")?.focus(), []);
  const short = shortNameOf(draft.name.trim());
  const hint =
    draft.shortened && short
      ? `Screens, phones and standings say “${short}”, in every league. The full name stays private.`
      : "Such as for a junior.";
  return (
    <div class="form" ref={fields}>
      <TextField label="Name" {...field("name")} {...(mayRename || isPrivate ? {} : DESK_ONLY)} />
      {!isErased && <CheckField label="Show first name and initial only" {...field("shortened")} hint={hint} />}
    </div>
  );
}
