import type { JSX } from "preact";
import { BRACKET_SIZE } from "../../../../protocol/limits.js";
import type { NewPot } from "../../../../protocol/pots/requests.js";
import type { PotsNight } from "../../../../protocol/pots/views.js";
import { usualName } from "../../../../protocol/pots/words.js";
import { api } from "../../../shared/api/client.js";
import { AmountField, PlacesField, placesFilled, useAmounts, type Places } from "../../../shared/money/amounts.js";
import { bind, useDraft, type Binder } from "../../../shared/ui/forms/draft.js";
import {
  CheckField,
  numbered,
  SelectField,
  TextField,
  TicksField,
  type Choice,
} from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import type { Stall } from "./stall.js";

type Kind = NewPot["kind"];

interface Prizes {
  prizes: Places;
  seriesPrizes: Places;
  sharesTakings: boolean;
}

const KINDS: Choice<Kind>[] = [
  ["brackets", "Brackets"],
  ["high-game", "High game"],
  ["eliminator", "Eliminator"],
  ["mystery-doubles", "Mystery doubles"],
];

const BYES: Choice<NewPot["byes"]>[] = [
  [null, "None"],
  ["fee", "Allowed, and paid for by the fee"],
  ["first", "Allowed, and taken off first place"],
];

const PRIZES_FOR: Record<Kind, string> = {
  brackets: "Prizes in each bracket",
  "high-game": "Prizes in each game",
  eliminator: "Prizes",
  "mystery-doubles": "Prizes, for a pair",
};

const MOST_PLACES = 50;

const prizesOf = (kind: Kind, { prizes, seriesPrizes, sharesTakings }: Prizes): Pick<NewPot, keyof Prizes> => ({
  prizes: placesFilled(prizes),
  seriesPrizes: kind === "high-game" ? placesFilled(seriesPrizes) : [],
  sharesTakings: kind !== "brackets" && sharesTakings,
});

function PrizeFields({ kind, field }: { kind: Kind; field: Binder<Prizes> }): JSX.Element {
  return (
    <>
      <fieldset>
        <legend>{PRIZES_FOR[kind]}</legend>
        <PlacesField {...field("prizes")} most={kind === "brackets" ? 4 : MOST_PLACES} />
      </fieldset>
      {kind === "high-game" && (
        <fieldset>
          <legend>Prizes for the series</legend>
          <PlacesField {...field("seriesPrizes")} most={MOST_PLACES} />
        </fieldset>
      )}
      {kind !== "brackets" && (
        <CheckField
          label="Pay out all the takings"
          hint="The prizes then grow or shrink with the entries, in these proportions."
          {...field("sharesTakings")}
        />
      )}
    </>
  );
}

/** What a full bracket leaves for whoever runs it, so that a slip in a prize shows before anything is sold. */
function BracketFee({ entryCents, prizes }: { entryCents: number | null; prizes: Places }): JSX.Element {
  const amount = useAmounts();
  const takings = BRACKET_SIZE * (entryCents ?? 0);
  const paid = placesFilled(prizes).reduce((sum, cents) => sum + cents, 0);
  const rest = paid > takings ? `is ${amount(paid - takings)} too much` : `leaves a fee of ${amount(takings - paid)}`;
  return (
    <p role="status" class={paid > takings ? "caution" : "hint"} hidden={takings === 0}>
      A full bracket takes {amount(takings)} and pays {amount(paid)}, which {rest}.
    </p>
  );
}

export function NewPotForm({
  stall,
  groups,
  close,
}: {
  stall: Stall;
  groups: string[];
  close: () => void;
}): JSX.Element {
  const { place, owner, hasHandicap, reload } = stall;
  const allGames = numbered(stall.games, (game) => `Game ${game}`);
  const { draft, setDraft, field } = useDraft({
    kind: (stall.games < 3 ? "high-game" : "brackets") as Kind,
    name: "",
    handicap: hasHandicap,
    entryCents: null as number | null,
    prizes: [] as Places,
    seriesPrizes: [] as Places,
    sharesTakings: true,
    games: allGames.slice(0, 3).map(([game]) => game),
    reverse: false,
    byes: null as NewPot["byes"],
    marks: 1,
    closedTo: [] as string[],
  });
  const { kind, handicap, closedTo } = draft;
  const games = kind === "brackets" && draft.reverse ? [...draft.games].reverse() : draft.games;

  async function save(): Promise<void> {
    const ofKind = { byes: kind === "brackets" ? draft.byes : null, marks: kind === "eliminator" ? draft.marks : 1 };
    const terms = { kind, handicap, games, closedTo, name: draft.name || undefined, entryCents: draft.entryCents! };
    await api("POST /pots", { body: { ...place, ...terms, ...ofKind, ...prizesOf(kind, draft) } });
    reload();
    close();
  }

  return (
    <Form action="Add it" onSubmit={save} onCancel={close}>
      <div class="field-row">
        <SelectField label="Kind" {...field("kind")} choices={KINDS} />
        <AmountField label="One entry" {...field("entryCents")} />
      </div>
      <CheckField label={`With the ${owner}’s handicap`} {...field("handicap")} />
      <PrizeFields kind={kind} field={bind<Prizes>(draft, (prizes) => setDraft({ ...draft, ...prizes }))} />
      {kind === "brackets" && <BracketFee entryCents={draft.entryCents} prizes={draft.prizes} />}
      <TicksField label="Games" {...field("games")} choices={allGames} />
      {kind === "brackets" && <CheckField label="Reverse: the last game counts first" {...field("reverse")} />}
      {kind === "brackets" && <SelectField label="Byes" {...field("byes")} choices={BYES} />}
      {kind === "eliminator" && (
        <SelectField
          label="A bowler goes out"
          {...field("marks")}
          choices={numbered(Math.max(1, stall.games - 1), (marks) =>
            marks === 1 ? "with one game in the lower half" : `with ${marks} games in the lower half`,
          )}
        />
      )}
      {groups.length > 0 && (
        <TicksField label="Closed to" {...field("closedTo")} choices={groups.map((group) => [group, group] as const)} />
      )}
      <TextField
        label="Name"
        hint={`If it is empty: ${usualName({ kind, handicap, games })}`}
        {...field("name")}
        optional
      />
    </Form>
  );
}

export function PrizesForm({
  pot,
  reload,
  close,
}: {
  pot: PotsNight["pots"][number];
  reload: () => void;
  close: () => void;
}): JSX.Element {
  const { draft, field } = useDraft<Prizes>(pot);
  const save = (): Promise<void> =>
    api("PATCH /pots/{id}", { id: pot.id, body: prizesOf(pot.kind, draft) })
      .then(reload)
      .then(close);
  return (
    <Form action="Save" onSubmit={save} onCancel={close}>
      <PrizeFields kind={pot.kind} field={field} />
      {pot.kind === "brackets" && <BracketFee entryCents={pot.entryCents} prizes={draft.prizes} />}
    </Form>
  );
}
