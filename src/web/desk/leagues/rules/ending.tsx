// The rules for the end of a season: who is champion, and who wins what.
import type { JSX } from "preact";
import type { Rules } from "../../../../protocol/leagues/rules.js";
import { MAX_LOCAL_AWARDS } from "../../../../protocol/limits.js";
import { PRIZE_NAMES } from "../../../../protocol/sport.js";
import { bind } from "../../../shared/ui/forms/draft.js";
import { CheckField, NumberField, SelectField, TextField, TicksField } from "../../../shared/ui/forms/fields.js";
import { Link } from "../../../shared/ui/route.js";
import { raised } from "../../raised.js";
import { weekChoices } from "../office.js";
import { Fold, type Editing } from "./parts.js";

type PlayOffRules = NonNullable<Rules["playOffs"]>;
type Award = Rules["awards"]["local"][number];

const NEW_PLAY_OFFS = { wildCards: 0, repeatWinner: "champion", decidedBy: "points" } as const;
const NEW_AWARD: Award = { name: "", of: "game", score: null, averageUpTo: null, overAverage: null };

export function SeasonRules(editing: Editing): JSX.Element {
  const { league, draft, field } = editing;
  const playOffs = draft.playOffs && bind(draft.playOffs, field("playOffs").onChange, "rules.playOffs.");
  const hasDivisions = draft.scheduleInsideDivisions || league.teams.some(({ division }) => division);
  const home = `/desk/leagues/${league.id}`;
  return (
    <Fold
      title="Split season, divisions and play-offs"
      editing={editing}
      holds={(rules) => [rules.splitAfterWeeks, rules.scheduleInsideDivisions, rules.playOffs]}
    >
      <TicksField
        label="Points start again after"
        {...field("splitAfterWeeks")}
        choices={weekChoices(league).slice(0, -1)}
      />
      {hasDivisions ? (
        <CheckField label="Teams meet only those of their own division" {...field("scheduleInsideDivisions")} />
      ) : (
        <p class="hint">
          For divisions, edit each team under <Link to={`${home}/teams`}>Teams</Link>.
        </p>
      )}
      <SelectField<PlayOffRules["format"] | "">
        label="Play-offs"
        name="rules.playOffs"
        hint="For the winners of the parts and divisions. Two teams bowl one match either way."
        value={draft.playOffs?.format ?? ""}
        onChange={(format) =>
          field("playOffs").onChange(format ? { ...NEW_PLAY_OFFS, ...draft.playOffs, format } : null)
        }
        choices={[
          ["", "None"],
          ["bracket", "A bracket"],
          ["stepladder", "A stepladder"],
        ]}
      />
      {playOffs && (
        <>
          <div class="field-row">
            <NumberField label="Wild cards" hint="More teams, by overall record" {...playOffs("wildCards")} />
            <SelectField
              label="A match is won on"
              {...playOffs("decidedBy")}
              choices={[
                ["points", "Points"],
                ["pins", "Total pins"],
              ]}
            />
          </div>
          {draft.splitAfterWeeks.length > 0 && (
            <SelectField
              label="When one team wins every part"
              {...playOffs("repeatWinner")}
              choices={[
                ["champion", "It is champion"],
                ["next", "The next team moves up"],
              ]}
            />
          )}
          <p class="hint">
            Each round is a week. Add those weeks under <Link to={`${home}/schedule`}>Schedule</Link>.
          </p>
        </>
      )}
    </Fold>
  );
}

function LocalAward({
  award,
  index,
  onChange,
}: {
  award: Award;
  index: number;
  onChange: (award: Award | null) => void;
}): JSX.Element {
  const field = bind(award, onChange, `rules.awards.local.${index}.`);
  return (
    <fieldset class="form" aria-label={`Award ${index + 1}`}>
      <div class="field-row">
        <TextField label="Name of the award" {...field("name")} />
        <SelectField
          label="For a"
          {...field("of")}
          choices={[
            ["game", "Game"],
            ["series", "Series"],
          ]}
        />
      </div>
      <div class="field-row">
        <NumberField label="Score of at least" {...field("score")} optional />
        <NumberField label="Average of at most" {...field("averageUpTo")} optional />
        <NumberField label="Pins over average" {...field("overAverage")} optional />
      </div>
      <div class="buttons">
        <button type="button" onClick={() => onChange(null)}>
          Remove this award
        </button>
      </div>
    </fieldset>
  );
}

export function AwardRules(editing: Editing): JSX.Element {
  const awards = editing.section("awards");
  const { onePrize, prizeOrder, local } = editing.draft.awards;
  const raise = (index: number): void => awards("prizeOrder").onChange(raised(prizeOrder, index));
  return (
    <Fold
      title="Awards"
      editing={editing}
      holds={({ awards: now }) => [now.minimumGames, now.substitutes, now.improvedFromGames, now.onePrize, now.local]}
    >
      <div class="field-row">
        <NumberField
          label="Games needed to qualify"
          hint="Empty for two thirds of the season"
          {...awards("minimumGames")}
          optional
        />
        <NumberField
          label="Most improved: first games"
          hint="Their average is the start for a bowler with no entering one"
          {...awards("improvedFromGames")}
          min={1}
          optional
        />
      </div>
      <CheckField label="Substitutes can win awards" {...awards("substitutes")} />
      <CheckField label="One prize a bowler, the largest first" {...awards("onePrize")} />
      {onePrize && (
        <ol class="records" aria-label="Prizes, the largest first">
          {prizeOrder.map((prize, index) => (
            <li key={prize}>
              <span>
                {index + 1}. {PRIZE_NAMES[prize]}
              </span>
              <button
                type="button"
                aria-label={`Move ${PRIZE_NAMES[prize]} up`}
                disabled={index === 0}
                onClick={() => raise(index)}
              >
                ↑
              </button>
            </li>
          ))}
        </ol>
      )}
      {local.map((award, index) => (
        <LocalAward
          key={index}
          award={award}
          index={index}
          onChange={(edited) =>
            awards("local").onChange(edited ? local.with(index, edited) : local.toSpliced(index, 1))
          }
        />
      ))}
      <div class="buttons">
        <button
          type="button"
          disabled={local.length >= MAX_LOCAL_AWARDS}
          onClick={() => awards("local").onChange([...local, NEW_AWARD])}
        >
          Add an award of the league’s own
        </button>
      </div>
    </Fold>
  );
}
