import type { JSX } from "preact";
import type { GivenRules } from "../../../../protocol/leagues/rules.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { bind } from "../../../shared/ui/forms/draft.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
import { Form, Problem } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";
import { EligibilityRules, GroupRules } from "./bowlers.js";
import { CommonRules, Presets } from "./common.js";
import { AwardRules, SeasonRules } from "./ending.js";
import type { Editing, RulesDraft } from "./parts.js";
import { AbsenceRules, AverageRules, LaneRules, PointRules } from "./scoring.js";

const RARE = [SeasonRules, AverageRules, AbsenceRules, PointRules, GroupRules, EligibilityRules, AwardRules, LaneRules];

/** A plain percentage is sent as a number, and a fraction as it was typed. */
function tidied(rules: GivenRules): GivenRules {
  const percent = rules.handicap?.percent;
  return percent === undefined
    ? rules
    : { ...rules, handicap: { ...rules.handicap, percent: Number(percent) || percent } };
}

export function RulesTab({ office }: { office: Office }): JSX.Element {
  const { league } = office;
  const { discipline, teamSize, gamesPerMatch } = league;
  const { draft, setDraft, save } = useEdits<RulesDraft>(league.rules, 1);
  const { answer: usual, error } = useAnswer("GET /league-defaults", {
    query: { discipline, teamSize, gamesPerMatch },
  });
  if (!usual) return <Problem message={error?.message} />;

  const editing: Editing = {
    league,
    usual,
    draft,
    setDraft,
    field: bind(draft, setDraft, "rules."),
    section: (name) => bind(draft[name], (value) => setDraft({ ...draft, [name]: value }), `rules.${name}.`),
  };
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
        Rules hold for the whole season. If a change reworks weeks already bowled, you see how first. Hold{" "}
        <a href={`/leagues/${office.id}/rules`}>the rules in plain words</a> against your by-laws.
      </p>
      <Presets {...editing} />
      <CommonRules {...editing} />
      <div>
        {RARE.map((Part, index) => (
          <Part key={index} {...editing} />
        ))}
      </div>
    </Form>
  );
}
