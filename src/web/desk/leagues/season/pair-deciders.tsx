import type { JSX } from "preact";
import type { ScheduleWeek } from "../../../../protocol/leagues/league.js";
import type { PlayOffs } from "../../../../protocol/leagues/play-offs.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { Bracket, Ties } from "../../../shared/play-offs/bracket.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { CheckField, SelectField } from "../../../shared/ui/forms/fields.js";
import { Form, Problem } from "../../../shared/ui/forms/form.js";
import { teamChoices, type Office } from "../office.js";

interface PairProps {
  office: Office;
  week: ScheduleWeek;
}

export const isDecider = ({ kind }: ScheduleWeek): boolean => kind === "play-off" || kind === "roll-off";

/** Games that are in before the pairing stay with their teams, and count for nothing until then. */
export const canPair = (week: ScheduleWeek): boolean =>
  isDecider(week) &&
  week.matches.every(({ kind, status, sheetId }) => kind === "fun" || (status === "upcoming" && !sheetId));

function SeedsByHand({
  office,
  seeds,
  onChange,
}: {
  office: Office;
  seeds: string[];
  onChange: (seeds: string[]) => void;
}): JSX.Element {
  const choices = [["", "Nobody"] as const, ...teamChoices(office.league)];
  return (
    <details>
      <summary>Set the seeds by hand</summary>
      <div class="columns">
        {[...seeds, ""].map((id, index) => (
          <SelectField
            key={index}
            label={`Seed ${index + 1}`}
            name={`teamIds.${index}`}
            value={id}
            onChange={(chosen) => onChange([...seeds, ""].with(index, chosen).filter(Boolean))}
            choices={choices}
          />
        ))}
      </div>
    </details>
  );
}

function PairForm({
  office,
  week,
  playOffs,
  onDone,
}: PairProps & { playOffs: PlayOffs; onDone: () => void }): JSX.Element {
  const { draft, field } = useDraft({ fun: false, teamIds: undefined as string[] | undefined });
  const isFirstRound =
    week.kind === "play-off" && playOffs.meetings.every((one) => (one.week ?? week.week) >= week.week);
  const pair = (): Promise<unknown> =>
    office.change("POST /leagues/{id}/weeks/{week}/play-off", { id: office.id, week: week.week, body: draft });
  return (
    <Form action="Pair them" onSubmit={() => pair().then(onDone)}>
      <Ties playOffs={playOffs} />
      {week.kind === "play-off" && !draft.teamIds && <Bracket playOffs={playOffs} />}
      {isFirstRound && (
        <SeedsByHand
          office={office}
          seeds={draft.teamIds ?? playOffs.seeds.map(({ teamId }) => teamId)}
          onChange={field("teamIds").onChange}
        />
      )}
      <CheckField label="The other teams bowl a fun night" {...field("fun")} />
    </Form>
  );
}

function Asking(props: PairProps & { onDone: () => void }): JSX.Element {
  const { answer, error } = useAnswer("GET /leagues/{id}/play-offs", { id: props.office.id }, props.office.version);
  return answer ? <PairForm {...props} playOffs={answer} /> : <Problem message={error?.message} />;
}

export function PairDeciders({ office, week }: PairProps): JSX.Element {
  const label = week.kind === "play-off" ? "Pair the play-offs" : "Pair the roll-offs";
  return (
    <DialogButton label={label} title={`${label}: week ${week.week}`} wide>
      {(close) => <Asking office={office} week={week} onDone={close} />}
    </DialogButton>
  );
}
