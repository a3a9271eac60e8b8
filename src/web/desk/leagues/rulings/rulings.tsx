import type { ComponentChildren, JSX } from "preact";
import type { OverrideEdit } from "../../../../protocol/leagues/requests.js";
import { printPoints } from "../../../../protocol/sport.js";
import { ConfirmButton } from "../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { NumberField, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form, objectTo } from "../../../shared/ui/forms/form.js";
import { Link } from "../../../shared/ui/route.js";
import { memberName, membersOf, teamChoices, weekChoices, type Office } from "../office.js";
import { Breaches } from "./breaches.js";

export function Ruling({
  onUndo,
  children,
}: {
  onUndo: () => Promise<unknown>;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <span>{children}</span>
      <div class="buttons">
        <ConfirmButton label="Take back" onConfirm={onUndo}>
          {children}
        </ConfirmButton>
      </div>
    </li>
  );
}

function Adjustments({ office }: { office: Office }): JSX.Element {
  const { league, change } = office;
  const { draft, setDraft, field } = useDraft({
    week: league.week,
    teamId: league.teams[0]?.id ?? "",
    points: null as number | null,
    reason: "",
  });

  async function adjust(): Promise<void> {
    const points = draft.points ?? objectTo("points", "Give the points to add, or with a minus to take away.");
    await change("POST /leagues/{id}/adjustments", { id: league.id, body: { ...draft, points } });
    setDraft({ ...draft, points: null, reason: "" });
  }

  return (
    <section class="panel stack">
      <h2>Adjust a team’s points</h2>
      <Form action="Adjust" onSubmit={adjust}>
        <div class="field-row">
          <SelectField label="Team" {...field("teamId")} choices={teamChoices(league)} />
          <SelectField label="Week" {...field("week")} choices={weekChoices(league)} />
          <NumberField label="Points" hint="With a minus to take away" {...field("points")} min={-1000} step={0.5} />
        </div>
        <TextField label="Reason" hint="It is printed with the standings." {...field("reason")} />
      </Form>
      <ul class="records">
        {league.adjustments.map(({ id, week, teamId, points, reason }) => (
          <Ruling
            key={id}
            onUndo={() =>
              change("DELETE /leagues/{id}/adjustments/{adjustmentId}", { id: league.id, adjustmentId: id })
            }
          >
            Week {week}, {league.teams.find((team) => team.id === teamId)?.name}: {points > 0 && "+"}
            {printPoints(points)}. {reason}
          </Ruling>
        ))}
      </ul>
    </section>
  );
}

function Overrides({ office }: { office: Office }): JSX.Element {
  const { league } = office;
  const members = membersOf(league);
  const { draft, field } = useDraft({
    week: league.nextWeek,
    bowlerId: members[0]?.id ?? "",
    average: null as number | null,
    handicap: null as number | null,
  });
  const put = (week: number, bowlerId: string, body: Partial<OverrideEdit>): Promise<unknown> =>
    office.change("PUT /leagues/{id}/weeks/{week}/overrides/{bowlerId}", { id: league.id, week, bowlerId, body });

  async function save(): Promise<void> {
    const { week, bowlerId, ...figures } = draft;
    if (!bowlerId) objectTo("bowlerId", "This league has no bowlers yet.");
    if (figures.average === null && figures.handicap === null) objectTo("average", "Give an average or a handicap.");
    await put(week, bowlerId, figures);
  }

  return (
    <section class="panel stack">
      <h2>Set a bowler’s figures for one week</h2>
      <Form action="Set" onSubmit={save}>
        <div class="field-row">
          <SelectField
            label="Bowler"
            {...field("bowlerId")}
            choices={members.map(({ id }) => [id, memberName(league, id)] as const)}
          />
          <SelectField label="Week" {...field("week")} choices={weekChoices(league)} />
        </div>
        <div class="field-row">
          <NumberField label="Average" {...field("average")} optional />
          <NumberField
            label="Handicap"
            hint="Empty follows from the average"
            {...field("handicap")}
            min={-450}
            optional
          />
        </div>
      </Form>
      <ul class="records">
        {league.overrides.map(({ week, bowlerId, average, handicap }) => (
          <Ruling key={`${week} ${bowlerId}`} onUndo={() => put(week, bowlerId, {})}>
            Week {week}, {memberName(league, bowlerId)}:{" "}
            {[average !== null && `average ${average}`, handicap !== null && `handicap ${handicap}`]
              .filter(Boolean)
              .join(", ")}
          </Ruling>
        ))}
      </ul>
    </section>
  );
}

export function RulingsTab({ office }: { office: Office }): JSX.Element {
  return (
    <>
      <p class="muted">
        To declare a forfeit or postpone a match, find it under <Link to={office.home}>League night</Link>.
      </p>
      <Breaches office={office} />
      <div class="columns">
        <Adjustments office={office} />
        <Overrides office={office} />
      </div>
    </>
  );
}
