import type { JSX } from "preact";
import type { Envelope } from "../../../../../protocol/money/views.js";
import { AmountField, useAmounts } from "../../../../shared/money/amounts.js";
import { useDraft } from "../../../../shared/ui/forms/draft.js";
import { CheckField, SelectField, TextField } from "../../../../shared/ui/forms/fields.js";
import { Form } from "../../../../shared/ui/forms/form.js";
import { METHODS, type Payment } from "../treasury.js";

interface ExceptionProps {
  row: Envelope["rows"][number];
  payment: Payment;
  onChoose: (payment: Payment, forAll: boolean) => void;
}

/** The common exceptions are one tap each. */
export function ExceptionForm({ row, payment, onChoose }: ExceptionProps): JSX.Element {
  const amount = useAmounts();
  const { draft, field } = useDraft({ ...payment, forAll: false });
  const choose = (cents: number): void =>
    onChoose(
      { cents, method: draft.method, cheque: draft.method === "cheque" ? draft.cheque : "" },
      draft.method !== "cash" && draft.forAll,
    );
  const choices: [string, number][] = [
    ["Nothing", 0],
    ["One week", row.fee],
    ["Two weeks", 2 * row.fee],
    ["All that is owed", row.arrears],
  ];
  const distinct = choices.filter(([, cents], index) => choices.findIndex((choice) => choice[1] === cents) === index);

  return (
    <>
      <div class="quick-amounts">
        {distinct.map(([words, cents]) => (
          <button key={words} type="button" onClick={() => choose(cents)}>
            {words} {cents > 0 && amount(cents)}
          </button>
        ))}
      </div>
      <Form action="Use this amount" onSubmit={async () => choose(draft.cents)}>
        <div class="field-row">
          <AmountField label="Amount" {...field("cents")} />
          <SelectField label="By" {...field("method")} choices={METHODS} />
          {draft.method === "cheque" && <TextField label="Cheque number" {...field("cheque")} optional />}
        </div>
        {draft.method !== "cash" && <CheckField label="The whole team paid with it" {...field("forAll")} />}
      </Form>
    </>
  );
}
