import type { VNode } from "preact";
import type { PotOnSale } from "../../protocol/me/routes.js";
import { api } from "../shared/api/client.js";
import { useAmounts } from "../shared/money/amounts.js";
import { DialogButton } from "../shared/ui/forms/dialog.js";
import { useDraft } from "../shared/ui/forms/draft.js";
import { NumberField } from "../shared/ui/forms/fields.js";
import { Form } from "../shared/ui/forms/form.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { dayText, type Mine } from "./mine.js";

interface SaleProps {
  mine: Mine;
  pot: PotOnSale;
}

function setEntries({ mine: { bowlerId, sending, reload }, pot }: SaleProps, count: number): Promise<unknown> {
  return api(
    "PUT /pots/{id}/entries/{bowlerId}",
    { id: pot.id, bowlerId, body: { count, was: pot.count } },
    sending,
  ).finally(reload);
}

function BracketsForm({ onDone, ...sale }: SaleProps & { onDone: () => void }): VNode {
  const amount = useAmounts();
  const { count, entryCents } = sale.pot;
  const { draft, field } = useDraft({ count: count === "all" ? 1 : count || 1 });
  const action = draft.count ? `Put ${amount(draft.count * entryCents)} on my account` : "Take me out";
  return (
    <Form action={action} onSubmit={() => setEntries(sale, draft.count).then(onDone)} onCancel={onDone}>
      <NumberField label="Brackets in all" hint="Any that do not fill are given back." {...field("count")} />
    </Form>
  );
}

function Control(sale: SaleProps): VNode | null {
  const { name, brackets, count, bar, paidCash } = sale.pot;
  if (paidCash) return null;
  if (brackets && !bar) {
    const label = count === 0 ? "Buy" : "Change";
    return (
      <DialogButton label={label} title={`${label} ${name}`}>
        {(close) => <BracketsForm {...sale} onDone={close} />}
      </DialogButton>
    );
  }
  const label = count === 0 ? "Enter" : "Leave";
  return (
    <ActionButton title={`${label} ${name}`} onAct={() => setEntries(sale, count === 0 ? 1 : 0)}>
      {label}
    </ActionButton>
  );
}

function heldText({ brackets, count, paidCash, bar }: PotOnSale): string {
  if (count === 0) return "";
  const held = !brackets ? "You are in" : count === "all" ? "You are in all" : `You have ${count}`;
  return `${held}, ${paidCash ? "for cash" : "on account"}${bar ? ", but are not down to bowl" : ""}.`;
}

export function Buying({ mine }: { mine: Mine }): VNode | null {
  const amount = useAmounts();
  const { pots, nights } = mine.league;
  if (pots.length === 0) return null;
  return (
    <section class="panel" aria-label="Pots on sale">
      <h2 class="eyebrow">On sale for {dayText(mine, nights[0]!.date)}</h2>
      <small>What you buy goes on your account on the night.</small>
      <ul class="own-rows">
        {pots.map((pot) => (
          <li key={pot.id}>
            <div>
              <b>{pot.name}</b> {amount(pot.entryCents)}
              {pot.brackets && " each"}
              <small>{heldText(pot)}</small>
            </div>
            <Control mine={mine} pot={pot} />
          </li>
        ))}
      </ul>
    </section>
  );
}
