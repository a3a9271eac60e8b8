import type { JSX } from "preact";
import { MAX_WEEKS } from "../../../../../protocol/limits.js";
import type { MoneyTerms } from "../../../../../protocol/money/views.js";
import { DUES_CHOICES } from "../../../../../protocol/money/words.js";
import { api } from "../../../../shared/api/client.js";
import { DialogButton } from "../../../../shared/ui/forms/dialog.js";
import { useEdits } from "../../../../shared/ui/forms/edits.js";
import { NumberField, SelectField, type Choice } from "../../../../shared/ui/forms/fields.js";
import { Form } from "../../../../shared/ui/forms/form.js";
import { weekChoices } from "../../office.js";
import { Ruling } from "../../rulings/rulings.js";
import type { Treasury } from "../treasury.js";
import { FeeForm } from "./fee-form.js";
import { FromBefore } from "./from-before.js";

function Fees({ treasury }: { treasury: Treasury }): JSX.Element {
  const { id, terms, reload } = treasury;
  if (terms.fees.length === 0) {
    return (
      <section class="panel">
        <h2>Weekly fee</h2>
        <FeeForm treasury={treasury} />
      </section>
    );
  }
  const takeBack = (week: number, bowlerId: string | null): Promise<void> =>
    api("DELETE /leagues/{id}/money/fees/{week}", { id, week, query: { bowlerId: bowlerId ?? undefined } }).then(
      reload,
    );
  return (
    <section class="panel stack">
      <h2>Weekly fee</h2>
      <ul class="records">
        {terms.fees.map(({ fromWeek, bowlerId, text }) => (
          <Ruling key={`${fromWeek} ${bowlerId}`} onUndo={() => takeBack(fromWeek, bowlerId)}>
            {bowlerId
              ? `${terms.holders.find((holder) => holder.id === bowlerId)?.name ?? "A former member"}, from`
              : "From"}{" "}
            week {fromWeek}: {text}
          </Ruling>
        ))}
      </ul>
      <div class="buttons">
        <DialogButton label="Change the fee">{(close) => <FeeForm treasury={treasury} close={close} />}</DialogButton>
        <DialogButton label="Give a special rate">
          {(close) => <FeeForm treasury={treasury} close={close} special />}
        </DialogButton>
      </div>
    </section>
  );
}

const LABELS: Record<keyof typeof DUES_CHOICES, string> = {
  absentee: "Absentees",
  substitute: "Substitutes",
  vacancy: "Vacancies",
  bye: "Byes",
  sharing: "More bowlers than places",
};

function Rules({ treasury: { id, terms, league, reload } }: { treasury: Treasury }): JSX.Element {
  const { draft, field, save } = useEdits<MoneyTerms["rules"]>(terms.rules);
  const { inAdvance } = draft;
  const setAdvance = field("inAdvance").onChange;
  return (
    <section class="panel">
      <h2>Who owes, and when</h2>
      <Form
        action="Save these rules"
        done="Saved."
        onSubmit={() => save((body) => api("PATCH /leagues/{id}/money/rules", { id, body }).then(reload))}
      >
        {(Object.keys(LABELS) as (keyof typeof LABELS)[]).map((rule) => (
          <SelectField
            key={rule}
            label={LABELS[rule]}
            {...field(rule)}
            choices={Object.entries(DUES_CHOICES[rule]) as Choice<MoneyTerms["rules"][typeof rule]>[]}
          />
        ))}
        <div class="field-row">
          <NumberField
            label="Last weeks paid in advance"
            name="inAdvance.weeks"
            value={inAdvance?.weeks ?? null}
            onChange={(weeks) => setAdvance(weeks ? { weeks, byWeek: inAdvance?.byWeek ?? league.firstWeek } : null)}
            max={league.weeks}
            optional
          />
          {inAdvance && (
            <SelectField
              label="Due by"
              name="inAdvance.byWeek"
              value={inAdvance.byWeek}
              onChange={(byWeek) => setAdvance({ ...inAdvance, byWeek })}
              choices={weekChoices(league)}
            />
          )}
        </div>
        <NumberField label="Warn when more weeks are owed than" {...field("arrearsWeeks")} max={MAX_WEEKS} />
        <p class="hint">These hold for the whole season, the weeks gone by included.</p>
      </Form>
    </section>
  );
}

export function FeesPage({ treasury }: { treasury: Treasury }): JSX.Element {
  return (
    <div class="centre-panels">
      <div class="stack">
        <Fees treasury={treasury} />
        <FromBefore treasury={treasury} />
      </div>
      <Rules treasury={treasury} />
    </div>
  );
}
