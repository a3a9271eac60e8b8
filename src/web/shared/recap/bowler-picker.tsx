import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { searchNameOf } from "../../../protocol/bowlers/names.js";
import type { Recap } from "../../../protocol/leagues/recap.js";
import type { ApiError } from "../api/client.js";
import { newRequestId } from "../api/resend.js";
import { ActionButton } from "../ui/forms/action-button.js";
import { NumberField } from "../ui/forms/fields.js";
import { Form, objectTo } from "../ui/forms/form.js";
import { objectToDouble, PersonField, type Picked } from "../ui/forms/person-field.js";
import "./recap.css";

/** Who is to bowl in a slot. With no id it is somebody new, and with no name either a vacancy. */
export interface Who {
  bowlerId: string | null;
  name?: string;
  /** Tells the server that two scores are of the same new bowler. */
  newcomer?: string;
  enteringAverage?: number | null;
}

interface PickerProps {
  recap: Recap;
  side: number;
  /** Those who are bowling already. */
  except: (string | null)[];
  onPick: (who: Who) => Promise<unknown>;
}

function Newcomer({ recap, side, onPick }: PickerProps): JSX.Element {
  const [person, setPerson] = useState<Picked>({ name: "" });
  const [newcomer] = useState(newRequestId);
  const [enteringAverage, setAverage] = useState<number | null>(null);

  async function add(): Promise<void> {
    const name = person.name.trim();
    const isListed = recap.sides[side - 1]!.eligible.some((one) => searchNameOf(one.name) === searchNameOf(name));
    if (isListed && !person.bowlerId && !person.isNamesake) objectTo("name", `${name} is in this league already.`);
    // With no connection the centre's own list cannot be asked, and the game must go on.
    await objectToDouble(person).catch((error: ApiError) => error.retryable || Promise.reject(error));
    await onPick({ bowlerId: person.bowlerId ?? null, name, newcomer, enteringAverage });
  }

  return (
    <Form action="Bring them in" onSubmit={add}>
      <PersonField label="Name" name="name" value={person} onChange={setPerson} unknown="New bowler" enrols />
      <NumberField
        label="Entering average"
        name="enteringAverage"
        hint="With none, tonight’s games set it."
        value={enteringAverage}
        onChange={setAverage}
        max={recap.best}
        optional
      />
    </Form>
  );
}

export function BowlerPicker(props: PickerProps): JSX.Element {
  const { recap, side, except, onPick } = props;
  const [isNew, setNew] = useState(false);
  if (isNew) return <Newcomer {...props} />;

  const free = recap.sides[side - 1]!.eligible.filter(({ bowlerId }) => !except.includes(bowlerId));
  return (
    <div class="bowler-picker">
      {free.map(({ bowlerId, name, average, warning }) => (
        <ActionButton key={bowlerId} onAct={() => onPick({ bowlerId, name })}>
          <bdi>{name}</bdi> <small>{average === null ? "no average" : `average ${average}`}</small>
          {warning && <span class="caution">{warning}</span>}
        </ActionButton>
      ))}
      <button type="button" onClick={() => setNew(true)}>
        Somebody new
      </button>
      <ActionButton onAct={() => onPick({ bowlerId: null })}>Nobody: leave it vacant</ActionButton>
    </div>
  );
}
