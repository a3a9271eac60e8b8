import type { JSX } from "preact";
import { counted } from "../../../../protocol/sport.js";
import type { Entrant } from "../../../../protocol/tournaments/requests.js";
import type { ApiError } from "../../../shared/api/client.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import type { Binder } from "../../../shared/ui/forms/draft.js";
import { NumberField, SelectField, TextField, type Choice } from "../../../shared/ui/forms/fields.js";
import { objectTo } from "../../../shared/ui/forms/form.js";
import { asSomebody, objectToDouble, PersonField, type Picked } from "../../../shared/ui/forms/person-field.js";
import type { Office } from "../office.js";

interface Seat {
  person: Picked;
  average: number | null;
}

export interface EntryDraft {
  name: string;
  group: string;
  bowlers: Seat[];
}

export async function entrantsOf(seats: Seat[]): Promise<Entrant[]> {
  for (const [seat, { person }] of seats.entries()) {
    await objectToDouble(person).catch(({ message }: ApiError) => objectTo(`bowlers.${seat}.name`, message));
  }
  return seats.map(({ person, average }) => ({ ...asSomebody(person), average }));
}

/** Which league's average counts is the director's rule, so none is taken unasked. */
function LeagueAverages({
  bowlerId,
  onPick,
}: {
  bowlerId: string;
  onPick: (average: number) => void;
}): JSX.Element | null {
  const leagues = useAnswer("GET /bowlers/{id}/leagues", { id: bowlerId }).answer ?? [];
  const known = leagues.filter(({ average }) => average !== null).sort((a, b) => b.average! - a.average!);
  if (known.length === 0) return null;
  return (
    <div class="buttons league-averages">
      {known.map(({ leagueId, league, average, games }) => (
        <button key={leagueId} type="button" onClick={() => onPick(average!)}>
          Use {average}: {league}, {counted(games, "game")}
        </button>
      ))}
    </div>
  );
}

export function EntryFields({ office: { event }, field }: { office: Office; field: Binder<EntryDraft> }): JSX.Element {
  const { value: seats, onChange } = field("bowlers");
  const change = (seat: number, edit: Partial<Seat>): void =>
    onChange(seats.map((old, at) => (at === seat ? { ...old, ...edit } : old)));
  const numberOf = (seat: number): string => (seats.length > 1 ? ` ${seat + 1}` : "");
  const groups = new Set([...event.divisions.map(({ group }) => group), field("group").value]);
  const groupChoices = [...groups].flatMap((group): Choice<string>[] => (group ? [[group, group]] : []));
  return (
    <>
      {seats.length > 1 && (
        <TextField label="Team name" hint="Without one, it goes by its bowlers." {...field("name")} optional />
      )}
      {seats.map(({ person, average }, seat) => (
        <div key={seat} class="field-row entrant">
          <PersonField
            label={`Bowler${numberOf(seat)}`}
            name={`bowlers.${seat}.name`}
            value={person}
            onChange={(picked) => change(seat, { person: picked })}
            unknown="New"
            enrols
          />
          <NumberField
            label={`Average${numberOf(seat)}`}
            name={`bowlers.${seat}.average`}
            value={average}
            onChange={(typed) => change(seat, { average: typed })}
            optional
          />
          {person.bowlerId && (
            <LeagueAverages bowlerId={person.bowlerId} onPick={(picked) => change(seat, { average: picked })} />
          )}
        </div>
      ))}
      {groupChoices.length > 0 && (
        <SelectField label="Group" {...field("group")} choices={[["", "None"], ...groupChoices]} />
      )}
    </>
  );
}
