import type { VNode } from "preact";
import type { GameFilter } from "../../protocol/bowlers/game-filter.js";
import type { Study } from "../../protocol/bowlers/study.js";
import { leagueTitle, seasonText } from "./words.js";

const LAST_GAMES = [3, 9, 21, 50, 100];

interface ChooserProps<Value> {
  label: string;
  /** The words for no choice. */
  all: string;
  choices: [value: Value, words: string][];
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

function Chooser<Value>({ label, all, choices, value, onChange }: ChooserProps<Value>): VNode {
  return (
    <select
      aria-label={label}
      value={String(value ?? "")}
      onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex - 1]?.[0])}
    >
      <option value="">{all}</option>
      {choices.map(([choice, words]) => (
        <option key={choice} value={String(choice)}>
          {words}
        </option>
      ))}
    </select>
  );
}

interface FiltersProps {
  study: Study;
  filter: GameFilter;
  onChange: (filter: GameFilter) => void;
}

/** A league belongs to one season, so choosing either one clears the other. */
export function Filters({ study, filter, onChange }: FiltersProps): VNode {
  const { leagues, seasons } = study;
  const kept = { discipline: study.discipline ?? undefined, last: filter.last };
  return (
    <div class="filters">
      {leagues.length > 0 && (
        <Chooser
          label="League"
          all="All bowling"
          choices={leagues.map(({ id }) => [id, leagueTitle(study, id)])}
          value={filter.league}
          onChange={(league) => onChange({ ...kept, league })}
        />
      )}
      {seasons.length > 1 && (
        <Chooser
          label="Season"
          all="All seasons"
          choices={seasons.map((season) => [season, seasonText(season)])}
          value={filter.season}
          onChange={(season) => onChange({ ...kept, season })}
        />
      )}
      <Chooser
        label="Games"
        all="All games"
        choices={LAST_GAMES.map((last) => [last, `Last ${last} games`])}
        value={filter.last}
        onChange={(last) => onChange({ ...filter, ...kept, last })}
      />
    </div>
  );
}
