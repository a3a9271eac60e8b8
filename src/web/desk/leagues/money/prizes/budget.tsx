import type { JSX } from "preact";
import { api } from "../../../../shared/api/client.js";
import { useDraft } from "../../../../shared/ui/forms/draft.js";
import { Form } from "../../../../shared/ui/forms/form.js";
import { NamedAmounts, type NamedAmount } from "../named-amounts.js";
import type { Treasury } from "../treasury.js";

export function BudgetForm({
  treasury: { id, terms, reload },
  close,
}: {
  treasury: Treasury;
  close: () => void;
}): JSX.Element {
  const saved = terms.plans.map((plan) => ({ ...plan, was: plan.name }));
  const { draft, field } = useDraft<Record<"income" | "expenses", NamedAmount[]>>({
    income: saved.filter(({ cents }) => cents >= 0),
    expenses: saved.filter(({ cents }) => cents < 0).map((plan) => ({ ...plan, cents: -plan.cents })),
  });

  async function save(): Promise<void> {
    const signed = (lines: NamedAmount[], sign: number): typeof terms.plans =>
      lines.map((line) => ({ ...line, cents: sign * line.cents! }));
    await api("PUT /leagues/{id}/money/budget", {
      id,
      body: { plans: [...signed(draft.income, 1), ...signed(draft.expenses, -1)] },
    });
    reload();
    close();
  }

  return (
    <Form action="Save" onSubmit={save} onCancel={close}>
      <p>
        The fund counts on these. When the money comes or goes, make a new entry in the ledger and choose its line
        there.
      </p>
      <fieldset class="form">
        <legend>Income, such as sponsors or a raffle</legend>
        <NamedAmounts thing="income" {...field("income")} />
      </fieldset>
      <fieldset class="form">
        <legend>Expenses, such as trophies</legend>
        <NamedAmounts thing="expense" {...field("expenses")} />
      </fieldset>
    </Form>
  );
}
