import type { JSX } from "preact";
import type { GivenRules } from "../../../protocol/leagues/rules.js";
import { MAX_GAMES_PER_MATCH, MAX_LANES, MAX_TEAM_SIZE, MAX_WEEKS } from "../../../protocol/limits.js";
import type { DisciplineName } from "../../../protocol/sport.js";
import { api } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { disciplineChoices } from "../../shared/sheet/start-form.js";
import { useDraft } from "../../shared/ui/forms/draft.js";
import { numbered, NumberField, SelectField, TextAreaField, TextField } from "../../shared/ui/forms/fields.js";
import { Form } from "../../shared/ui/forms/form.js";
import { go } from "../../shared/ui/route.js";
import { today } from "./dates.js";
import { handicapChoices, POINTS, pointsChoices, type PointsPreset } from "./rules/presets.js";

export function SetUpForm(): JSX.Element {
  const { draft, field } = useDraft({
    name: "",
    discipline: "tenpin" as DisciplineName,
    teamSize: 4,
    gamesPerMatch: 3,
    weeks: 30,
    startDate: today(),
    startTime: "19:00",
    firstLane: 1,
    percent: 90,
    points: undefined as PointsPreset | undefined,
    teams: "",
  });
  const usual = useAnswer("GET /league-defaults", { query: { discipline: draft.discipline } }).answer;
  const points = draft.points ?? (usual?.points.game === 2 ? "double" : "single");

  async function create(): Promise<void> {
    const { percent, points: chosen, teams, startTime, ...format } = draft;
    const rules: GivenRules = { handicap: percent ? { percent } : null, points: chosen && POINTS[chosen] };
    const names = teams.split("\n").filter((name) => name.trim());
    const body = { ...format, startTime: startTime || null, rules, teams: names.map((name) => ({ name })) };
    const { id } = await api("POST /leagues", { body });
    go(`/desk/leagues/${id}/teams`);
  }

  return (
    <Form action="Create the league" onSubmit={create}>
      <TextField label="League name" {...field("name")} />
      <div class="field-row">
        <SelectField label="Discipline" {...field("discipline")} choices={disciplineChoices} />
        <SelectField label="Bowlers a team" {...field("teamSize")} choices={numbered(MAX_TEAM_SIZE)} />
        <SelectField label="Games a night" {...field("gamesPerMatch")} choices={numbered(MAX_GAMES_PER_MATCH)} />
      </div>
      <div class="field-row">
        <TextField label="First night" type="date" {...field("startDate")} />
        <TextField label="Start time" type="time" {...field("startTime")} optional />
        <NumberField label="Weeks" {...field("weeks")} min={1} max={MAX_WEEKS} />
        <NumberField label="First lane" {...field("firstLane")} min={1} max={MAX_LANES} />
      </div>
      <div class="field-row">
        <SelectField label="Handicap" {...field("percent")} choices={handicapChoices(usual?.handicap?.basis)} />
        <SelectField label="Points" {...field("points")} value={points} choices={pointsChoices(draft.gamesPerMatch)} />
      </div>
      <TextAreaField
        label="Teams, one on each line"
        hint="Leave this empty if you will import a roster. The handicap, the points and the dates can be changed later."
        rows={4}
        {...field("teams")}
      />
    </Form>
  );
}
