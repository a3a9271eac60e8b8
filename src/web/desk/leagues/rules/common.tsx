// The rules that every league has, presets first.
import type { JSX } from "preact";
import type { Rules } from "../../../../protocol/leagues/rules.js";
import { sharesALine } from "../../../../protocol/sport.js";
import { bind } from "../../../shared/ui/forms/draft.js";
import { NumberField, SelectField, TextField, type Choice } from "../../../shared/ui/forms/fields.js";
import type { Editing } from "./parts.js";
import { FORMATS, handicapChoices, POINTS, pointsChoices, presetOf, type PointsPreset } from "./presets.js";

/** Offers "Our own" only while the figures are none of the presets. */
function orOwn<Value>(choices: Choice<Value>[], value: Value | undefined): Choice<Value | undefined>[] {
  return value === undefined ? [...choices, [undefined, "Our own"]] : choices;
}

export function Presets({ league, usual, draft, field }: Editing): JSX.Element {
  const handicaps = handicapChoices((draft.handicap ?? usual.handicap)?.basis);
  const percent = handicaps.find(([choice]) => choice === Number(draft.handicap?.percent ?? 0))?.[0];
  const points = presetOf(draft.points);
  const withPercent = (chosen: number): Rules["handicap"] =>
    chosen === 0 ? null : { ...(draft.handicap ?? league.rules.handicap ?? usual.handicap!), percent: chosen };
  return (
    <div class="field-row presets">
      <SelectField<number | undefined>
        label="Handicap"
        name="handicapPreset"
        value={percent}
        onChange={(chosen) => chosen !== undefined && field("handicap").onChange(withPercent(chosen))}
        choices={orOwn(handicaps, percent)}
      />
      <SelectField<PointsPreset | undefined>
        label="Points"
        name="pointsPreset"
        value={points}
        onChange={(chosen) => chosen && field("points").onChange(POINTS[chosen])}
        choices={orOwn(pointsChoices(league.gamesPerMatch), points)}
      />
      {league.teamSize > 1 && <SelectField label="Format" {...field("format")} choices={FORMATS} />}
    </div>
  );
}

export function CommonRules({ league, draft, field, section }: Editing): JSX.Element {
  const handicap = draft.handicap && bind(draft.handicap, field("handicap").onChange, "rules.handicap.");
  const points = section("points");
  const hasOwnLines = !sharesALine(draft) || draft.points.bowlerGame + draft.points.bowlerSeries > 0;
  const isPlainAbsence = draft.absent.percent === null && draft.absent.score === null;
  return (
    <div class="rule-groups">
      {handicap && (
        <fieldset class="form">
          <legend>Handicap</legend>
          <div class="field-row">
            <TextField
              label="Percent"
              hint="Such as 90, or 66 2/3"
              {...handicap("percent")}
              value={String(handicap("percent").value)}
            />
            <NumberField label="Basis" {...handicap("basis")} />
            <NumberField label="Highest handicap" hint="Empty for no limit" {...handicap("max")} optional />
          </div>
        </fieldset>
      )}
      <fieldset class="form">
        <legend>Points</legend>
        <div class="field-row">
          <NumberField label="Team game" {...points("game")} step={0.5} />
          <NumberField label="Team series" {...points("series")} step={0.5} />
          {hasOwnLines && <NumberField label="Bowler’s game" {...points("bowlerGame")} step={0.5} />}
          {hasOwnLines && <NumberField label="Bowler’s series" {...points("bowlerSeries")} step={0.5} />}
        </div>
        {league.pointsOnOffer > 0 && (
          <p class="hint">As saved, a team can win {league.pointsOnOffer} points in a match.</p>
        )}
      </fieldset>
      <fieldset class="form">
        <legend>Missing bowlers</legend>
        <div class="field-row">
          {isPlainAbsence && <NumberField label="Absent: average less" {...section("absent")("minus")} />}
          <NumberField label="Vacancy score" {...section("vacancy")("score")} />
          <NumberField
            label="Legal lineup"
            hint="Bowlers needed to avoid a forfeit"
            {...field("legalLineup")}
            max={league.teamSize}
          />
        </div>
      </fieldset>
    </div>
  );
}
