import type { JSX } from "preact";
import { useState } from "preact/hooks";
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
  tied: TeamStanding[];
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

export function RollOffs({ office }: { office: Office }): JSX.Element {
  const { league } = office;
  const { draft, field } = useDraft({ week: league.week, scope: "part" as RollOffResult["scope"] });
  const standings = useAnswer(
    "GET /leagues/{id}/standings",
    { id: office.id, query: { week: draft.week } },
    office.version,
  ).answer;
  const teams = (draft.scope === "season" && standings?.yearToDate) || standings?.teams || [];
  const tied = teams.filter((team) => team.tied && team.place === 1);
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
              ["part", "That part of the season"],
              ["season", "The whole season"],
            ]}
          />
        )}
      </div>
      {tied.length > 1 && standings?.status !== "upcoming" ? (
        <Order
          key={tied.map(({ id }) => id).join()}
          tied={tied}
          onSave={(teamIds) => record(draft.week, draft.scope, teamIds)}
        />
      ) : (
        <p class="hint">There is no tie for first place to settle.</p>
      )}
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
