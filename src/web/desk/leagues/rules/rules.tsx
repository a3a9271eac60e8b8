import type { JSX } from "preact";
import type { GivenRules, Rules } from "../../../../protocol/leagues/rules.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { bind, type Binder } from "../../../shared/ui/forms/draft.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
import { CheckField, NumberField, SelectField, TextField, TicksField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { weekChoices, type Office } from "../office.js";

type Handicap = NonNullable<Rules["handicap"]>;
type Section = "absent" | "vacancy" | "unopposed" | "points" | "awards";

function HandicapFields({ field }: { field: Binder<Handicap> }): JSX.Element {
  const percent = field("percent");
  return (
    <>
      <div class="field-row">
        <TextField label="Percent" hint="Such as 90, or 66 2/3" {...percent} value={String(percent.value)} />
        <NumberField label="Basis" {...field("basis")} />
        <NumberField label="Highest handicap" hint="For one bowler. Empty for no limit" {...field("max")} optional />
      </div>
      <SelectField
        label="A team’s handicap is"
        {...field("team")}
        choices={[
          ["sum", "Its bowlers’ handicaps added up"],
          ["difference", "Percent of the gap between the teams’ averages"],
          ["basis", "Percent of the team’s basis less its averages"],
        ]}
      />
      <CheckField label="An average above the basis gets a negative handicap" {...field("negative")} />
    </>
  );
}

/** A plain percentage is sent as a number, and a fraction as it was typed. */
function tidied(rules: GivenRules): GivenRules {
  const percent = rules.handicap?.percent;
  return percent === undefined
    ? rules
    : { ...rules, handicap: { ...rules.handicap, percent: Number(percent) || percent } };
}

export function RulesTab({ office }: { office: Office }): JSX.Element {
  const { league } = office;
  const { draft, setDraft, save } = useEdits(league.rules, 1);
  const usual = useAnswer("GET /league-defaults", { query: { discipline: league.discipline } }).answer;
  const field = bind(draft, setDraft, "rules.");
  const section = <Name extends Section>(name: Name): Binder<Rules[Name]> =>
    bind(draft[name], (value) => setDraft({ ...draft, [name]: value }), `rules.${name}.`);
  const [points, unopposed, awards] = [section("points"), section("unopposed"), section("awards")];

  return (
    <Form
      action="Save the rules"
      done="Saved."
      onSubmit={() =>
        save((rules, was) =>
          office.change("PATCH /leagues/{id}", { id: office.id, body: { rules: tidied(rules), was: { rules: was } } }),
        )
      }
    >
      <p class="muted">
        Rules hold for the whole season. If a change reworks weeks already bowled, you see how before it is saved.
      </p>
      <div class="rule-groups">
        <fieldset class="form">
          <legend>Handicap</legend>
          <CheckField
            label="This league uses handicap"
            name="handicapped"
            value={draft.handicap !== null}
            onChange={(used) =>
              field("handicap").onChange(used ? (league.rules.handicap ?? usual?.handicap ?? null) : null)
            }
          />
          {draft.handicap && (
            <HandicapFields field={bind(draft.handicap, field("handicap").onChange, "rules.handicap.")} />
          )}
          <NumberField
            label="Use the entering average until this many games"
            hint="With 0, entering averages are not used"
            {...field("enteringAverageGames")}
          />
        </fieldset>
        <fieldset class="form">
          <legend>Points</legend>
          <div class="field-row">
            <NumberField label="Team game" {...points("game")} step={0.5} />
            <NumberField label="Team series" {...points("series")} step={0.5} />
            <NumberField label="Bowler’s game" {...points("bowlerGame")} step={0.5} />
            <NumberField label="Bowler’s series" {...points("bowlerSeries")} step={0.5} />
          </div>
          <p class="hint">As saved, a team can win {league.pointsOnOffer} points in a match.</p>
          <div class="field-row">
            <SelectField
              label="Against a bye or a forfeit"
              {...unopposed("mode")}
              choices={[
                ["earn", "Points must be earned"],
                ["win", "Points are won outright"],
              ]}
            />
            <NumberField
              label="Earned within"
              hint="Pins that each bowler may fall below average"
              {...unopposed("within")}
            />
          </div>
          <details open={league.rules.splitAfterWeeks.length > 0}>
            <summary>Split season</summary>
            <TicksField
              label="Points start again after"
              {...field("splitAfterWeeks")}
              choices={weekChoices(league).slice(0, -1)}
            />
          </details>
        </fieldset>
        <fieldset class="form">
          <legend>Missing bowlers</legend>
          <div class="field-row">
            <NumberField label="Absent: average less" {...section("absent")("minus")} />
            <NumberField label="Vacancy score" {...section("vacancy")("score")} />
            <NumberField
              label="Legal lineup"
              hint="Bowlers needed to avoid a forfeit"
              {...field("legalLineup")}
              max={league.teamSize}
            />
          </div>
        </fieldset>
        <fieldset class="form">
          <legend>On the lanes</legend>
          <div class="field-row">
            <SelectField<Rules["lanes"]>
              label="Teams change lanes"
              {...field("lanes")}
              onChange={(lanes) =>
                setDraft({ ...draft, lanes, framesPerTurn: lanes === "cross" ? 1 : draft.framesPerTurn })
              }
              choices={[
                ["cross", "Every frame"],
                ["stay", "Every game"],
              ]}
            />
            <SelectField
              label="Frames a turn"
              {...field("framesPerTurn")}
              onChange={(framesPerTurn) => setDraft({ ...draft, framesPerTurn })}
              disabled={draft.lanes === "cross"}
              choices={([1, 2, 5] as const).map((frames) => [frames, String(frames)] as const)}
            />
          </div>
          <NumberField
            label="Minutes of practice"
            hint="It counts down on the monitor once a match is started, and scores nothing."
            {...field("practiceMinutes")}
            max={60}
          />
        </fieldset>
        <fieldset class="form">
          <legend>Awards</legend>
          <NumberField
            label="Games needed to qualify"
            hint="Empty for two thirds of the season"
            {...awards("minimumGames")}
            optional
          />
          <CheckField label="Substitutes can win awards" {...awards("substitutes")} />
        </fieldset>
      </div>
    </Form>
  );
}
