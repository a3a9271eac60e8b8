import type { JSX } from "preact";
import type { PrizeList } from "../../../../../protocol/money/requests.js";
import { isForBowlers, placeInWords, SPECIAL_NAMES } from "../../../../../protocol/money/words.js";
import { PlacesField, placesFilled, type Places } from "../../../../shared/money/amounts.js";
import { bind } from "../../../../shared/ui/forms/draft.js";
import { SelectField, TextField, type Choice } from "../../../../shared/ui/forms/fields.js";
import { membersOf } from "../../office.js";
import { holderChoices, type Treasury } from "../treasury.js";

type Special = PrizeList["specials"][number];

export type SpecialDraft = Omit<Special, "places"> & { places: Places };

const MOST_PLACES = 25;

export const NEW_SPECIAL: SpecialDraft = {
  kind: "teamScratchGame",
  name: null,
  group: null,
  places: [],
  winnerIds: [],
};

export function specialOf({ kind, name, group, places, winnerIds }: SpecialDraft): Special {
  const filled = placesFilled(places);
  const isChosen = kind === "chosen";
  return {
    kind,
    places: filled,
    name: isChosen ? name : null,
    group: isForBowlers(kind) ? group : null,
    winnerIds: isChosen ? winnerIds.slice(0, filled.length) : [],
  };
}

interface SpecialProps {
  treasury: Treasury;
  index: number;
  special: SpecialDraft;
  /** Null removes it. */
  onChange: (special: SpecialDraft | null) => void;
}

export function SpecialFields({ treasury: { league, terms }, index, special, onChange }: SpecialProps): JSX.Element {
  const field = bind(special, onChange, `specials.${index}.`);
  const { kind, winnerIds } = special;
  const groups = [...new Set(membersOf(league).flatMap(({ group }) => group ?? []))].sort();
  const winners = kind === "chosen" ? placesFilled(special.places).slice(0, winnerIds.length + 1) : [];
  const setWinner = (place: number, id: string): void =>
    field("winnerIds").onChange(
      id ? [...winnerIds.slice(0, place), id, ...winnerIds.slice(place + 1)] : winnerIds.slice(0, place),
    );

  return (
    <fieldset class="form">
      <legend>Special prize {index + 1}</legend>
      <div class="field-row named-amount">
        <SelectField
          label="For"
          {...field("kind")}
          choices={Object.entries(SPECIAL_NAMES) as Choice<Special["kind"]>[]}
        />
        {isForBowlers(kind) && groups.length > 0 && (
          <SelectField
            label="Among"
            {...field("group")}
            choices={[[null, "All bowlers"], ...groups.map((group) => [group, group] as const)]}
          />
        )}
        {kind === "chosen" && <TextField label="Name of the prize" {...field("name")} value={special.name ?? ""} />}
        <button type="button" aria-label={`Remove special prize ${index + 1}`} onClick={() => onChange(null)}>
          ×
        </button>
      </div>
      <PlacesField {...field("places")} most={MOST_PLACES} />
      {winners.map((_, place) => (
        <SelectField
          key={place}
          label={`Winner of ${placeInWords(place + 1)}`}
          name={`specials.${index}.winnerIds.${place}`}
          value={winnerIds[place] ?? ""}
          onChange={(id) => setWinner(place, id)}
          choices={[["", "Not yet known"], ...holderChoices(terms)]}
        />
      ))}
    </fieldset>
  );
}
