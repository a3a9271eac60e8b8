// The rules on who bowls: groups, and eligibility.
import type { JSX } from "preact";
import { groupsAmong } from "../../../../protocol/sport.js";
import { bind } from "../../../shared/ui/forms/draft.js";
import { CheckField, NumberField } from "../../../shared/ui/forms/fields.js";
import { Link } from "../../../shared/ui/route.js";
import { membersOf } from "../office.js";
import { Fold, type Editing, type GroupDraft } from "./parts.js";

const NO_RULES: GroupDraft = {
  handicap: { max: null },
  vacancy: { score: null, average: null },
  extraPins: 0,
  inLineup: null,
};

const hasRules = ({ handicap, vacancy, extraPins, inLineup }: GroupDraft): boolean =>
  extraPins > 0 || [handicap.max, vacancy.score, vacancy.average, inLineup].some((figure) => figure !== null);

function Group({ name, editing: { league, draft, field } }: { name: string; editing: Editing }): JSX.Element {
  const rules = draft.groups[name] ?? NO_RULES;
  const path = `rules.groups.${name}.`;
  const group = bind(
    rules,
    (edited) => field("groups").onChange({ ...draft.groups, [name]: hasRules(edited) ? edited : null }),
    path,
  );
  const vacancy = bind(rules.vacancy, group("vacancy").onChange, `${path}vacancy.`);
  return (
    <fieldset class="form">
      <legend>{name}</legend>
      <div class="field-row">
        <NumberField
          label="Their handicap cap"
          {...bind(rules.handicap, group("handicap").onChange, `${path}handicap.`)("max")}
          optional
        />
        <NumberField
          label="Extra pins a game"
          {...group("extraPins")}
          value={rules.extraPins || null}
          onChange={(pins) => group("extraPins").onChange(pins ?? 0)}
          optional
        />
        <NumberField label="Needed in a lineup" {...group("inLineup")} max={league.teamSize} optional />
        <NumberField label="Their vacancy’s score" {...vacancy("score")} optional />
        <NumberField label="Their vacancy’s average" {...vacancy("average")} optional />
      </div>
    </fieldset>
  );
}

export function GroupRules(editing: Editing): JSX.Element {
  const { league } = editing;
  const known = [...Object.keys(league.rules.groups).map((group) => ({ group })), ...membersOf(league)];
  const names = groupsAmong(known).flatMap(({ group }) => group ?? []);
  return (
    <Fold
      title="Groups, such as Women or Juniors"
      editing={editing}
      holds={({ groups }) => Object.values(groups).filter(Boolean)}
    >
      <p class="hint">
        Give each bowler a group under <Link to={`/desk/leagues/${league.id}/teams`}>Teams</Link>, and it is listed
        here. What you leave empty is as for the league.
      </p>
      {names.map((name) => (
        <Group key={name} name={name} editing={editing} />
      ))}
    </Fold>
  );
}

export function EligibilityRules(editing: Editing): JSX.Element {
  const rule = editing.section("eligibility");
  return (
    <Fold
      title="Who may bowl"
      editing={editing}
      holds={({ eligibility }) => Object.values(eligibility).filter((one) => one !== null && one !== false)}
    >
      <p class="hint">
        A breach is a warning at the lineup, and is listed under Rulings. It never forfeits a game by itself.
      </p>
      <div class="field-row">
        <NumberField label="Largest roster" {...rule("rosterSize")} min={1} optional />
        <NumberField label="Cap on a lineup’s entering averages" {...rule("lineupAverage")} min={1} optional />
        <NumberField label="Pre-bowls a season, for each bowler" {...rule("preBowls")} optional />
      </div>
      <div class="field-row">
        <NumberField label="Games before a position round" {...rule("positionRoundGames")} optional />
        <NumberField label="Games before a play-off" {...rule("playOffGames")} optional />
        <NumberField label="Last week for new substitutes" {...rule("lastWeekForNewSubstitutes")} min={1} optional />
      </div>
      <CheckField label="Nobody bowls for two teams on one night" {...rule("oneMatchANight")} />
    </Fold>
  );
}
