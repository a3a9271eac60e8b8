// The rarer rules that move a figure.
import type { JSX } from "preact";
import type { Rules } from "../../../../protocol/leagues/rules.js";
import { bind } from "../../../shared/ui/forms/draft.js";
import { CheckField, NumberField, SelectField } from "../../../shared/ui/forms/fields.js";
import { Fold, type Editing } from "./parts.js";

export function AverageRules(editing: Editing): JSX.Element {
  const { draft, field, section } = editing;
  const handicap = draft.handicap && bind(draft.handicap, field("handicap").onChange, "rules.handicap.");
  return (
    <Fold
      title="Averages and the team’s handicap"
      editing={editing}
      holds={({ average, enteringAverageGames: games, handicap: now }) => [
        average.dropLimit,
        average.rollingGames,
        games,
        now?.team ?? "sum",
        now?.negative ?? false,
      ]}
    >
      <div class="field-row">
        <NumberField
          label="Use the entering average until this many games"
          hint="With 0, it is never used"
          {...field("enteringAverageGames")}
        />
        <NumberField
          label="Rolling average: last games"
          hint="Empty for the whole season"
          {...section("average")("rollingGames")}
          min={1}
          optional
        />
        <NumberField
          label="Drop limit"
          hint="Handicap comes from no less than the entering average less this"
          {...section("average")("dropLimit")}
          optional
        />
      </div>
      {handicap && (
        <>
          <SelectField
            label="A team’s handicap is"
            {...handicap("team")}
            choices={[
              ["sum", "Its bowlers’ handicaps added up"],
              ["difference", "Percent of the gap between the teams’ averages"],
              ["basis", "Percent of the team’s basis less its averages"],
            ]}
          />
          <CheckField label="An average above the basis gets a negative handicap" {...handicap("negative")} />
        </>
      )}
    </Fold>
  );
}

export function AbsenceRules(editing: Editing): JSX.Element {
  const { field, section } = editing;
  const absent = section("absent");
  return (
    <Fold
      title="Absent, vacant and late bowlers"
      editing={editing}
      holds={({ absent: now, vacancy, lateUntilFrame }) => [
        now.percent,
        now.score,
        now.handicap,
        vacancy.average,
        lateUntilFrame,
      ]}
    >
      <div class="field-row">
        <NumberField
          label="Absent: percent off the average"
          hint="In place of a number of pins"
          {...absent("percent")}
          max={100}
          step={0.1}
          optional
        />
        <NumberField label="Absent: a flat score" hint="Whatever the average" {...absent("score")} optional />
      </div>
      <CheckField label="An absentee keeps their handicap" {...absent("handicap")} />
      <div class="field-row">
        <NumberField
          label="A vacancy’s average"
          hint="For its handicap. Empty for its score"
          {...section("vacancy")("average")}
          optional
        />
        <NumberField
          label="A late bowler catches up until frame"
          hint="After it, each missed frame is a tenth of the absent score"
          {...field("lateUntilFrame")}
          min={1}
          max={9}
          optional
        />
      </div>
    </Fold>
  );
}

export function PointRules(editing: Editing): JSX.Element {
  const { league, draft, field, section } = editing;
  const [points, unopposed] = [section("points"), section("unopposed")];
  return (
    <Fold
      title="More ways to points, byes and ties"
      editing={editing}
      holds={({ points: now, unopposed: { mode, within, withinPercent }, bestScores, tieBreak }) => [
        now.perPins,
        now.allPlayAll,
        mode,
        within,
        withinPercent,
        bestScores,
        tieBreak,
      ]}
    >
      <div class="field-row">
        <NumberField
          label="Petersen: pins for a point"
          hint="Of each game, with handicap"
          {...points("perPins")}
          min={1}
          optional
        />
        <NumberField
          label="All-play-all: points"
          hint="Each game, for every team that scored less"
          {...points("allPlayAll")}
        />
        <NumberField
          label="Best scores that count"
          hint="Empty for all"
          {...field("bestScores")}
          min={1}
          max={league.teamSize}
          optional
        />
      </div>
      <SelectField
        label="Against a bye or a forfeit"
        {...unopposed("mode")}
        choices={[
          ["earn", "Points must be earned"],
          ["win", "Points are won outright"],
        ]}
      />
      <div class="field-row">
        <NumberField
          label="Earned within pins"
          hint="That each bowler may fall below average"
          {...unopposed("within")}
          disabled={draft.unopposed.withinPercent !== null}
        />
        <NumberField label="Or within percent" {...unopposed("withinPercent")} max={100} step={0.1} optional />
      </div>
      <SelectField
        label="Teams level on points are placed by"
        {...field("tieBreak")}
        choices={[
          ["handicap", "Pins with handicap"],
          ["scratch", "Scratch pins"],
        ]}
      />
    </Fold>
  );
}

export function LaneRules(editing: Editing): JSX.Element {
  const { draft, setDraft, field } = editing;
  return (
    <Fold
      title="On the lanes"
      editing={editing}
      holds={({ lanes, framesPerTurn, practiceMinutes, chances }) => [lanes, framesPerTurn, practiceMinutes, chances]}
    >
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
      <CheckField
        label="Show live chances"
        hint="Who is likely to win, in tenpin, and the high or award that a bowler has in reach."
        {...field("chances")}
      />
    </Fold>
  );
}
