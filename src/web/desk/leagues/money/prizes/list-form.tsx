import type { JSX } from "preact";
import type { PrizeList } from "../../../../../protocol/money/requests.js";
import { useAnswer } from "../../../../shared/api/use-answer.js";
import { AmountField, PlacesField, placesFilled, useAmounts, type Places } from "../../../../shared/money/amounts.js";
import { useDraft } from "../../../../shared/ui/forms/draft.js";
import { CheckField, SelectField, TextField, type Choice } from "../../../../shared/ui/forms/fields.js";
import { Form, objectTo } from "../../../../shared/ui/forms/form.js";
import { usePausedText } from "../../../../shared/ui/use-paused-text.js";
import type { Treasury } from "../treasury.js";
import { NEW_SPECIAL, SpecialFields, specialOf, type SpecialDraft } from "./special.js";

type Points = "none" | "rate" | "rest";

const POINTS: Choice<Points>[] = [
  ["none", "None"],
  ["rest", "The rest of the fund"],
  ["rate", "A fixed amount a point"],
];

const ROUNDING: Choice<PrizeList["rounding"]>[] = [
  ["cents", "Exact"],
  ["down", "Rounded down to whole amounts"],
  ["up", "Rounded up to whole amounts"],
];

function pointsOf(perPoint: PrizeList["perPoint"]): Points {
  if (perPoint === "rest") return "rest";
  return perPoint > 0 ? "rate" : "none";
}

interface ListProps {
  treasury: Treasury;
  fund: number;
  /** Only a proposal has one. */
  name?: string;
  list?: PrizeList;
  onSave: (saved: { name: string; list: PrizeList }) => Promise<unknown>;
  close: () => void;
}

export function PrizeListForm({ treasury, fund, name, list, onSave, close }: ListProps): JSX.Element {
  const { id, league, reload } = treasury;
  const amount = useAmounts();
  const perPoint = list?.perPoint ?? 0;
  const { draft, field } = useDraft({
    name: name ?? "",
    places: (list?.places ?? []) as Places,
    byDivision: list?.byDivision ?? false,
    perTeam: list?.perTeam || null,
    points: pointsOf(perPoint),
    perPoint: perPoint === "rest" ? null : perPoint || null,
    specials: (list?.specials ?? []) as SpecialDraft[],
    rounding: list?.rounding ?? "cents",
  });
  const setSpecials = field("specials").onChange;

  const { points, places, perTeam, specials, byDivision, rounding } = draft;
  const typed: PrizeList = {
    places: placesFilled(places),
    byDivision,
    perTeam: perTeam ?? 0,
    perPoint: { none: 0, rate: draft.perPoint ?? 0, rest: "rest" as const }[points],
    specials: specials.map(specialOf),
    rounding,
  };
  // Only the amounts bear on the cost, and a name may be half typed.
  const amounts = typed.specials
    .filter((special) => special.places.length > 0)
    .map(({ kind, places }) => ({ kind, places }));
  const costed = usePausedText(JSON.stringify({ ...typed, specials: amounts }));
  const cost = useAnswer("GET /leagues/{id}/money/prize-cost", { id, query: { list: JSON.parse(costed) } }).answer;

  async function save(): Promise<void> {
    const empty = typed.specials.findIndex((special) => special.places.length === 0);
    if (empty >= 0) objectTo(`specials.${empty}.places.0`, "Give this prize an amount, or remove it.");
    await onSave({ name: draft.name, list: typed });
    reload();
    close();
  }

  return (
    <Form action="Save" onSubmit={save} onCancel={close}>
      <p class="running-total" role="status">
        {cost
          ? (cost.mismatch ?? `It adds up to the fund of ${amount(fund)}.`)
          : `The fund should come to ${amount(fund)}.`}
      </p>
      {name !== undefined && <TextField label="Name of the proposal" {...field("name")} />}
      <fieldset class="form">
        <legend>{league.rules.splitAfterWeeks.length > 0 ? "Places, in each part of the season" : "Places"}</legend>
        <PlacesField {...field("places")} most={league.teams.length} />
        {league.teams.some(({ division }) => division) && (
          <CheckField label="Each division has these places" {...field("byDivision")} />
        )}
      </fieldset>
      <div class="field-row">
        <AmountField label="For every team" {...field("perTeam")} optional />
        <SelectField label="Point money" {...field("points")} choices={POINTS} />
        {draft.points === "rate" && <AmountField label="For each point" {...field("perPoint")} />}
      </div>
      {draft.specials.map((special, index) => (
        <SpecialFields
          key={index}
          treasury={treasury}
          index={index}
          special={special}
          onChange={(edited) => setSpecials(draft.specials.flatMap((old, at) => (at === index ? (edited ?? []) : old)))}
        />
      ))}
      <div class="buttons">
        <button type="button" onClick={() => setSpecials([...draft.specials, NEW_SPECIAL])}>
          Add a special prize
        </button>
      </div>
      <SelectField label="Each bowler’s share" {...field("rounding")} choices={ROUNDING} />
    </Form>
  );
}
