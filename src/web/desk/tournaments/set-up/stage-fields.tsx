import type { JSX } from "preact";
import { MAX_ENTRIES, MAX_STAGE_GAMES } from "../../../../protocol/limits.js";
import type { Stage } from "../../../../protocol/tournaments/requests.js";
import { isKnockout } from "../../../shared/tournament/words.js";
import type { Binder } from "../../../shared/ui/forms/draft.js";
import { CheckField, NumberField, SelectField, TextField, type Choice } from "../../../shared/ui/forms/fields.js";
import { objectTo } from "../../../shared/ui/forms/form.js";

/** Has the fields of every kind, so that trying another kind loses nothing. */
export const NEW_STAGE = {
  kind: "pins" as Stage["kind"],
  games: 3,
  rounds: "",
  advance: null as number | null,
  bySquad: false,
  carry: false,
  bonus: 30,
  positionRound: true,
  tieBreak: "roll-off" as NonNullable<Stage["tieBreak"]>,
};
type StageDraft = typeof NEW_STAGE;

const KINDS: Choice<Stage["kind"]>[] = [
  ["pins", "Total pins"],
  ["round-robin", "Round robin"],
  ["stepladder", "Stepladder"],
  ["bracket", "Bracket"],
];

const TIE_BREAKS: Choice<StageDraft["tieBreak"]>[] = [
  ["roll-off", "Roll-off"],
  ["high-game", "High game"],
  ["last-game", "Last game"],
  ["scratch", "Scratch pins"],
];

export function draftOfStage(stage: Stage): StageDraft {
  if (stage.kind === "pins" || stage.kind === "round-robin") return { ...NEW_STAGE, ...stage };
  return { ...NEW_STAGE, ...stage, games: NEW_STAGE.games, rounds: stage.games?.join(", ") ?? "" };
}

export function stageOfDraft(draft: StageDraft, index: number, all: StageDraft[]): Stage {
  const { kind, games, rounds, bySquad, bonus, positionRound, tieBreak } = draft;
  const advance = index < all.length - 1 ? (draft.advance ?? undefined) : undefined;
  const cutting = { advance, carry: index > 0 && draft.carry, tieBreak };
  if (kind === "pins") return { kind, games, bySquad: bySquad && advance !== undefined, ...cutting };
  if (kind === "round-robin") return { kind, bonus, positionRound, ...cutting };
  const each = rounds.split(/[\s,]+/).filter(Boolean);
  if (each.some((count) => !/^[1-5]$/.test(count)))
    objectTo(`stages.${index}.rounds`, "Give 1 to 5 games for each round, such as 1, 1, 2.");
  return { kind, games: each.length > 0 ? each.map(Number) : undefined, tieBreak };
}

interface StageProps {
  field: Binder<StageDraft>;
  stage: StageDraft;
  isFirst: boolean;
  isLast: boolean;
}

export function StageFields({ field, stage: { kind, advance }, isFirst, isLast }: StageProps): JSX.Element {
  const knocksOut = isKnockout({ kind });
  const hasCut = !knocksOut && !isLast;
  return (
    <>
      <div class="field-row">
        <SelectField label="Kind" {...field("kind")} choices={KINDS} />
        {kind === "pins" && <NumberField label="Games" {...field("games")} min={1} max={MAX_STAGE_GAMES} />}
        {kind === "round-robin" && <NumberField label="Bonus for a win" {...field("bonus")} max={300} />}
        {knocksOut && (
          <TextField label="Games a round" hint="Such as 1, 1, 2. Empty is one each." {...field("rounds")} optional />
        )}
        {hasCut && (
          <NumberField
            label="Cut to"
            hint="Empty lets all go on."
            {...field("advance")}
            min={1}
            max={MAX_ENTRIES}
            optional
          />
        )}
        {(hasCut || knocksOut) && <SelectField label="A tie goes by" {...field("tieBreak")} choices={TIE_BREAKS} />}
      </div>
      {kind === "pins" && hasCut && advance !== null && (
        <CheckField label="So many go on from each squad" {...field("bySquad")} />
      )}
      {kind === "round-robin" && <CheckField label="End with a position round" {...field("positionRound")} />}
      {!knocksOut && !isFirst && <CheckField label="Carry the pins of the stage before" {...field("carry")} />}
    </>
  );
}
