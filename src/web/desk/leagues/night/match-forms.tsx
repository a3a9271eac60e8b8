import type { JSX } from "preact";
import type { ScheduleWeek } from "../../../../protocol/leagues/league.js";
import type { Match } from "../../../../protocol/leagues/match.js";
import type { SideEdit } from "../../../../protocol/leagues/requests.js";
import { api } from "../../../shared/api/client.js";
import { dateText } from "../../../shared/sheet/reading.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
import {
  CheckField,
  numbered,
  NumberField,
  SelectField,
  TextField,
  TicksField,
} from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { today } from "../dates.js";
import type { Office } from "../office.js";

interface MatchProps {
  office: Office;
  match: Match;
  onDone: () => void;
}

export const pairFrom = (left: number): number[] => [left, left + 1];

export function StartWeekForm({
  week,
  onStart,
}: {
  week: ScheduleWeek;
  onStart: (date: string) => Promise<void>;
}): JSX.Element {
  const { draft, field } = useDraft({ date: today() });
  return (
    <Form action="Put them on the lanes" onSubmit={() => onStart(draft.date)}>
      <p>
        The night of week {week.week} is {dateText(week.date)}. Its matches will count as bowled on the day below, with
        that day’s averages. If the whole league has moved the night, change its date under Schedule first.
      </p>
      <TextField label="Bowled on" type="date" {...field("date")} />
    </Form>
  );
}

export function StartMatchForm({ office, match, onDone }: MatchProps): JSX.Element {
  const { draft, field } = useDraft({ lanes: match.lanes[0] ?? 1, date: today(), side: 0 });
  const start = (): Promise<unknown> =>
    api("POST /matches/{id}/start", {
      id: match.id,
      body: {
        lanes: pairFrom(draft.lanes),
        date: draft.date === match.date && match.status !== "postponed" ? undefined : draft.date,
        side: ([1, 2] as const).find((side) => side === draft.side),
      },
    });

  return (
    <Form action="Put it on the lanes" onSubmit={() => start().then(office.reload).then(onDone)}>
      <p>Starts this match alone, such as one that is bowled early or late.</p>
      {match.sides.length > 1 && (
        <SelectField
          label="Who bowls"
          {...field("side")}
          choices={[[0, "Both teams"], ...match.sides.map(({ team }, index) => [index + 1, `${team} alone`] as const)]}
        />
      )}
      <div class="field-row">
        <NumberField label="Left lane" {...field("lanes")} min={1} />
        <TextField label="Bowled on" type="date" {...field("date")} />
      </div>
    </Form>
  );
}

export function WhenForm({ office, match, onDone }: MatchProps): JSX.Element {
  const { draft, setDraft, field, save } = useEdits({
    date: match.date,
    lanes: match.lanes,
    postponed: match.status === "postponed",
    sideDates: match.sides.map(({ date }) => date),
  });
  const submit = (): Promise<void> =>
    save(({ date, lanes, ...changes }, was) => {
      const body = { ...changes, date: date === "" ? null : date, lanes: lanes?.length ? lanes : undefined, was };
      return office.change("PATCH /matches/{id}", { id: match.id, body });
    });

  return (
    <Form action="Save" onSubmit={() => submit().then(onDone)}>
      <div class="field-row">
        <TextField
          label="Date of the match"
          type="date"
          {...field("date")}
          onChange={(date) => setDraft({ ...draft, date, postponed: false })}
          optional
        />
        <NumberField
          label="Left lane"
          name="lanes"
          value={draft.lanes[0] ?? null}
          onChange={(left) => field("lanes").onChange(left ? pairFrom(left) : [])}
          min={1}
          optional
        />
      </div>
      <CheckField label="Postponed, with no new date yet" {...field("postponed")} />
      {match.sides.map(({ team }, side) => (
        <TextField
          key={team}
          label={`${team} alone bowls early or late, on`}
          type="date"
          name={`side${side}`}
          value={draft.sideDates[side] ?? ""}
          onChange={(date) => setDraft({ ...draft, sideDates: draft.sideDates.with(side, date || null) })}
          optional
        />
      ))}
    </Form>
  );
}

export function ForfeitForm({ office, match, onDone }: MatchProps): JSX.Element {
  const games = numbered(office.league.gamesPerMatch, (game) => `Game ${game}`);
  const { draft, field } = useDraft({ side: 1, games: games.map(([game]) => game), reason: "" });
  const declare = (side: number, forfeit: SideEdit["forfeit"]): Promise<void> =>
    office.change("PATCH /matches/{id}/sides/{side}", { id: match.id, side, body: { forfeit } }).then(onDone);

  return (
    <>
      <Form
        action="Declare the forfeit"
        danger
        onSubmit={() => declare(draft.side, { games: draft.games, reason: draft.reason })}
      >
        <p class="hint">A team that is short of a legal lineup forfeits without this.</p>
        <SelectField
          label="Team that forfeits"
          {...field("side")}
          choices={match.sides.map(({ team }, index) => [index + 1, team] as const)}
        />
        <TicksField label="Games" {...field("games")} choices={games} />
        <TextField label="Reason" hint="It is printed with the standings." {...field("reason")} name="forfeit.reason" />
      </Form>
      {match.sides.map(
        ({ team, forfeit }, index) =>
          forfeit && (
            <ActionButton key={team} onAct={() => declare(index + 1, null)}>
              Take back the forfeit of {team}
            </ActionButton>
          ),
      )}
    </>
  );
}
