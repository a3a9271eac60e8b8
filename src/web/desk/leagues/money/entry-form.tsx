import type { JSX } from "preact";
import type { NewEntry } from "../../../../protocol/money/requests.js";
import { api } from "../../../shared/api/client.js";
import { AmountField } from "../../../shared/money/amounts.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { CheckField, SelectField, TextField, type Choice } from "../../../shared/ui/forms/fields.js";
import { Form, objectTo } from "../../../shared/ui/forms/form.js";
import { weekChoices } from "../office.js";
import { holderChoices, METHODS, weekShown, type Payment, type Treasury } from "./treasury.js";

type Kind = NewEntry["kind"] | "payment";

const ON_AN_ACCOUNT: Choice<Kind>[] = [
  ["payment", "A payment"],
  ["charge", "A one-off charge or a fine"],
  ["credit", "A credit, or a debt written off"],
  ["refund", "A refund"],
];

const OF_THE_LEAGUE: Choice<Kind>[] = [
  ["income", "Other income"],
  ["expense", "An expense"],
  ["deposit", "A deposit in the bank"],
  ["withdrawal", "Cash from the bank"],
  ["move", "Left-over money, moved to the prize fund"],
];

/** Where the money comes from or goes to: a part of the fee, or a line of the prize fund's budget. */
function purposesFor({ terms }: Treasury, kind: Kind): { words: string; part?: string; plan?: string }[] {
  const parts = terms.parts.filter(({ part }) => part !== "prizeFund").map(({ part, name }) => ({ words: name, part }));
  const isOutgoing = kind === "expense" || kind === "credit";
  const plans = terms.plans
    .filter(({ cents }) => (isOutgoing ? cents < 0 : cents >= 0))
    .map(({ name }) => ({ words: `Prize fund: ${name}`, plan: name }));
  if (kind === "move") return parts;
  const fund = [...plans, { words: plans.length > 0 ? "Prize fund: something that was not expected" : "Prize fund" }];
  if (kind === "charge" || kind === "credit") return fund;
  return kind === "income" || kind === "expense" ? [...fund, ...parts] : [];
}

interface EntryProps {
  treasury: Treasury;
  /** Set where the form is about one account. */
  holderId?: string;
  close: () => void;
}

export function EntryForm({ treasury, holderId, close }: EntryProps): JSX.Element {
  const { id, terms, league, reload } = treasury;
  const { draft, setDraft, field } = useDraft({
    kind: "payment" as Kind,
    bowlerId: holderId ?? "",
    cents: null as number | null,
    week: weekShown(treasury),
    date: "",
    method: "cash" as Payment["method"],
    cheque: "",
    purpose: null as number | null,
    last: false,
    note: "",
  });
  const { kind, method } = draft;
  const isOnAccount = ON_AN_ACCOUNT.some(([one]) => one === kind);
  const hasMethod = ["payment", "refund", "income", "expense"].includes(kind);
  const purposes = purposesFor(treasury, kind);

  // Where something is expected it must be asked, or it would count twice.
  const mustAsk = purposes.some(({ plan }) => plan);
  const purpose = draft.purpose ?? (mustAsk ? null : 0);
  const { part, plan } = purposes[purpose ?? -1] ?? {};

  function whose(): { bowlerId: string } | { teamId: string } {
    const holder =
      terms.holders.find((one) => one.id === draft.bowlerId) ?? objectTo("bowlerId", "Choose whose account it is for.");
    return holder.isTeam ? { teamId: holder.id } : { bowlerId: holder.id };
  }

  async function save(): Promise<void> {
    if (purpose === null) objectTo("purpose", "Say whether this is one of the things that the fund expects.");
    const body = {
      cents: draft.cents!,
      week: draft.week,
      date: draft.date || undefined,
      note: draft.note,
      ...(isOnAccount && whose()),
      ...(hasMethod && { method, cheque: method === "cheque" ? draft.cheque : null }),
    };
    if (kind === "payment") await api("POST /leagues/{id}/money/payments", { id, body });
    else
      await api("POST /leagues/{id}/money/entries", {
        id,
        body: { ...body, kind, part, plan, last: draft.last } as NewEntry,
      });
    reload();
    close();
  }

  return (
    <Form action="Enter it" onSubmit={save} onCancel={close}>
      <SelectField
        label="What"
        {...field("kind")}
        onChange={(chosen) => setDraft({ ...draft, kind: chosen, purpose: null })}
        choices={holderId ? ON_AN_ACCOUNT : [...ON_AN_ACCOUNT, ...OF_THE_LEAGUE]}
      />
      {isOnAccount && !holderId && (
        <SelectField label="Account" {...field("bowlerId")} choices={[["", "Choose…"], ...holderChoices(terms)]} />
      )}
      {(purposes.length > 1 || kind === "move") && (
        <SelectField
          label={kind === "income" || kind === "charge" ? "Goes to" : "Comes from"}
          {...field("purpose")}
          value={purpose}
          choices={[
            ...(mustAsk ? [[null, "Choose…"] as const] : []),
            ...purposes.map(({ words }, index) => [index, words] as const),
          ]}
        />
      )}
      {plan && hasMethod && <CheckField label={`No more is expected for ${plan}`} {...field("last")} />}
      <div class="field-row">
        <AmountField label="Amount" {...field("cents")} />
        {hasMethod && <SelectField label="By" {...field("method")} choices={METHODS} />}
        {hasMethod && method === "cheque" && <TextField label="Cheque number" {...field("cheque")} optional />}
      </div>
      <div class="field-row">
        <SelectField label="Week" {...field("week")} choices={weekChoices(league)} />
        <TextField label="Date, if not today" type="date" {...field("date")} optional />
      </div>
      <TextField label="Note" {...field("note")} optional />
    </Form>
  );
}
