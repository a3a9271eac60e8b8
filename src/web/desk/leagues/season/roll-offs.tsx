import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayOffs } from "../../../../protocol/leagues/play-offs.js";
import type { RollOffResult } from "../../../../protocol/leagues/requests.js";
import type { TeamStanding } from "../../../../protocol/leagues/standings.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { SelectField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { weekChoices, type Office } from "../office.js";
import { Ruling } from "../rulings/rulings.js";

function Order({
  tied,
  onSave,
}: {
  tied: { id: string; name: string }[];
  onSave: (teamIds: string[]) => Promise<unknown>;
}): JSX.Element {
  const [order, setOrder] = useState(tied.map(({ id }) => id));
  const swap = (place: number, id: string): void =>
    setOrder(order.with(order.indexOf(id), order[place]!).with(place, id));
  return (
    <Form action="Record the roll-off" onSubmit={() => onSave(order)}>
      {order.map((id, place) => (
        <SelectField
          key={place}
          label={place === 0 ? "Winner" : `Place ${place + 1}`}
          name={`teamIds.${place}`}
          value={id}
          onChange={(chosen) => swap(place, chosen)}
          choices={tied.map((team) => [team.id, team.name] as const)}
        />
      ))}
    </Form>
  );
}

/** Those level for first place, in each division if there are any. */
function tiesIn(teams: TeamStanding[]): TeamStanding[][] {
  const level = teams.filter((team) => (team.division ?? team).tied && (team.division ?? team).place === 1);
  const divisions = [...new Set(level.map(({ division }) => division?.name))];
  return divisions
    .map((name) => level.filter(({ division }) => division?.name === name))
    .filter(({ length }) => length > 1);
}

export function RollOffs({ office, playOffs }: { office: Office; playOffs: PlayOffs | undefined }): JSX.Element {
  const { league } = office;
  const { draft, field } = useDraft({
    week: playOffs?.ties[0]?.week ?? league.week,
    scope: "part" as RollOffResult["scope"],
  });
  const standings = useAnswer(
    "GET /leagues/{id}/standings",
    { id: office.id, query: { week: draft.week } },
    office.version,
  ).answer;
  const teams = (draft.scope === "season" && standings?.yearToDate) || standings?.teams || [];
  const isPlayOff = league.specialWeeks.some(({ week, kind }) => week === draft.week && kind === "play-off");
  const levelMatches = (playOffs?.meetings ?? [])
    .filter(({ week, level }) => level && week === draft.week)
    .map(({ sides }) => sides.map((side) => ({ id: side!.teamId, name: side!.team })));
  const ties = isPlayOff ? levelMatches : standings?.status === "upcoming" ? [] : tiesIn(teams);
  const record = (week: number, scope: RollOffResult["scope"], teamIds: string[]): Promise<unknown> =>
    office.change("PUT /leagues/{id}/weeks/{week}/roll-off", { id: office.id, week, body: { scope, teamIds } });

  return (
    <section class="panel stack">
      <h2>Roll-off</h2>
      <div class="field-row">
        <SelectField
          label="After"
          {...field("week")}
          choices={weekChoices(league).filter(([week]) => week <= league.week)}
        />
        {league.rules.splitAfterWeeks.length > 0 && (
          <SelectField
            label="For"
            {...field("scope")}
            choices={[
              ["part", "That part"],
              ["season", "The whole season"],
            ]}
          />
        )}
      </div>
      {ties.map((tied) => (
        <Order
          key={tied.map(({ id }) => id).join()}
          tied={tied}
          onSave={(teamIds) => record(draft.week, draft.scope, teamIds)}
        />
      ))}
      <p class="hint">
        {ties.length === 0
          ? `There is no tie for first place after week ${draft.week}.`
          : "To bowl it here instead, add a week of roll-offs under Schedule."}
      </p>
      <ul class="records">
        {league.rollOffs.map(({ week, scope, teamIds }) => (
          <Ruling key={`${week} ${scope}`} onUndo={() => record(week, scope, [])}>
            Week {week}: {teamIds.map((id) => league.teams.find((team) => team.id === id)?.name).join(", then ")}
          </Ruling>
        ))}
      </ul>
    </section>
  );
}
