import type { JSX } from "preact";
import { api } from "../../../../shared/api/client.js";
import { AmountField, useAmounts } from "../../../../shared/money/amounts.js";
import { bind, useDraft } from "../../../../shared/ui/forms/draft.js";
import { CheckField, SelectField } from "../../../../shared/ui/forms/fields.js";
import { Form, objectTo } from "../../../../shared/ui/forms/form.js";
import { weekChoices } from "../../office.js";
import { NamedAmounts, type NamedAmount } from "../named-amounts.js";
import { holderChoices, type Treasury } from "../treasury.js";

interface FeeProps {
  treasury: Treasury;
  special?: boolean;
  close?: () => void;
}

export function FeeForm({ treasury: { id, terms, league, reload }, special, close }: FeeProps): JSX.Element {
  const amount = useAmounts();
  const usual = terms.fees.filter(({ bowlerId }) => !bowlerId).pop()?.fee;
  const { draft, field } = useDraft({
    bowlerId: "",
    ends: false,
    fromWeek: usual ? terms.week : league.firstWeek,
    weekly: (usual?.weekly ?? { lineage: null, prizeFund: null, secretary: null }) as Record<
      "lineage" | "secretary" | "prizeFund",
      number | null
    >,
    others: (usual?.others ?? []) as NamedAmount[],
  });
  const part = bind(draft.weekly, field("weekly").onChange, "weekly.");
  const weekly = {
    lineage: draft.weekly.lineage ?? 0,
    secretary: draft.weekly.secretary ?? 0,
    prizeFund: draft.weekly.prizeFund ?? 0,
  };
  const others = draft.others.map(({ name, cents }) => ({ name, cents: cents ?? 0 }));
  const total = [...Object.values(weekly), ...others.map(({ cents }) => cents)].reduce((sum, cents) => sum + cents);

  async function save(): Promise<void> {
    const { bowlerId, fromWeek, ends } = draft;
    if (special && !bowlerId) objectTo("bowlerId", "Choose the bowler.");
    if (!usual && total === 0) objectTo("weekly.lineage", "Give at least one part of the fee.");
    const body = { weekly, others, fromWeek };
    if (special)
      await api("PUT /leagues/{id}/money/rates/{bowlerId}", {
        id,
        bowlerId,
        body: ends ? { fromWeek, weekly: null } : body,
      });
    else await api("PUT /leagues/{id}/money/fees", { id, body });
    reload();
    close?.();
  }

  const bowlers = holderChoices({ ...terms, holders: terms.holders.filter(({ isTeam }) => !isTeam) });
  const hasRate = terms.fees.some(({ bowlerId }) => bowlerId === draft.bowlerId);
  return (
    <Form action={special ? "Save the rate" : "Save the fee"} onSubmit={save} onCancel={close}>
      {special && <SelectField label="Bowler" {...field("bowlerId")} choices={[["", "Choose…"], ...bowlers]} />}
      <SelectField label="From" {...field("fromWeek")} choices={weekChoices(league)} />
      {(hasRate || draft.ends) && <CheckField label="Go back to the usual fee" {...field("ends")} />}
      {!draft.ends && (
        <>
          <div class="field-row">
            <AmountField label="Lineage" hint="To the centre" {...part("lineage")} optional />
            <AmountField label="Prize fund" {...part("prizeFund")} optional />
            <AmountField label="Secretary" {...part("secretary")} optional />
          </div>
          <NamedAmounts thing="part" {...field("others")} />
          <p>
            <b>{amount(total)}</b> {special ? "a week." : "for each bowler, each week."}
          </p>
        </>
      )}
    </Form>
  );
}
