// What a bowler wants to be told, and how. Nothing is sent that was not ticked here.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Bowler } from "../../protocol/bowlers/bowler.js";
import type { OwnPage } from "../../protocol/me/routes.js";
import type { PushAddress } from "../../protocol/messages/push.js";
import type { Chosen } from "../../protocol/messages/routes.js";
import { subjects, type Subject } from "../../protocol/messages/subjects.js";
import { useFollowed } from "../follow/followed.js";
import { api, type ApiError } from "../shared/api/client.js";
import { useDraft } from "../shared/ui/forms/draft.js";
import { TextField, TicksField } from "../shared/ui/forms/fields.js";
import { Form, objectTo, Problem } from "../shared/ui/forms/form.js";
import { FindToFollow } from "./find-to-follow.js";
import type { OwnKey } from "./own-keys.js";
import { ownAddress, subscribe, whyNoPush } from "./push.js";

const WORDS: Record<Subject, string> = {
  result: "Our result",
  night: "A night is called off",
  place: "A place for a substitute, and who takes mine",
  sheet: "The week’s standings",
  game: "Someone I follow finishes a game",
  strikes: "Someone I follow has eight strikes running",
};

interface MessagesProps {
  page: OwnPage;
  keys: OwnKey[];
  onDone: () => void;
}

interface Present {
  chosen: Chosen;
  address?: PushAddress;
}

type Column = [title: string, ticked: Subject[], onChange: (ticked: Subject[]) => void];

function toggled(ticked: Subject[], subject: Subject): Subject[] {
  return subjects.filter((one) => (one === subject ? !ticked.includes(one) : ticked.includes(one)));
}

function Ticks({ columns }: { columns: Column[] }): VNode {
  return (
    <table class="subjects">
      <thead>
        <tr>
          <th>Tell me</th>
          {columns.map(([title]) => (
            <th>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {subjects.map((subject) => (
          <tr>
            <th scope="row">{WORDS[subject]}</th>
            {columns.map(([title, ticked, onChange]) => (
              <td>
                <label>
                  <input
                    type="checkbox"
                    aria-label={`${title}: ${WORDS[subject]}`}
                    checked={ticked.includes(subject)}
                    onChange={() => onChange(toggled(ticked, subject))}
                  />
                </label>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ChoicesForm({ page, keys, onDone, chosen, address }: MessagesProps & Present): VNode {
  const { draft, setDraft, field } = useDraft({
    email: chosen.email ?? "",
    mail: chosen.mail,
    push: chosen.phones.find(({ endpoint }) => endpoint === address?.endpoint)?.subjects ?? [],
    follows: chosen.follows.map(({ id }) => id),
  });
  const [found, setFound] = useState<Bowler[]>([]);
  const teammates = page.leagues.flatMap(({ nights }) => nights[0]?.teammates ?? []);
  const people = new Map(
    [...chosen.follows, ...useFollowed(), ...teammates, page.bowler, ...found].map(({ id, name }) => [id, name]),
  );
  const noPush = whyNoPush(chosen.pushKey);
  const columns: Column[] = [];
  if (!noPush) columns.push(["Phone", draft.push, (push) => setDraft({ ...draft, push })]);
  if (chosen.canMail) columns.push(["E-mail", draft.mail, (mail) => setDraft({ ...draft, mail })]);
  const followsPeople = [...draft.push, ...draft.mail].some((subject) => subject === "game" || subject === "strikes");

  function add(bowler: Bowler): void {
    setFound([...found, bowler]);
    setDraft({ ...draft, follows: [...new Set([...draft.follows, bowler.id])] });
  }

  async function pushAddress(): Promise<PushAddress | undefined> {
    if (noPush) return undefined;
    return draft.push.length > 0 ? subscribe(chosen.pushKey!) : address;
  }

  async function save(): Promise<void> {
    if (followsPeople && draft.follows.length === 0) objectTo("follows", "Tick whom you follow.");
    const phone = await pushAddress();
    const email = draft.email.trim() || null;
    const body = {
      email: email === chosen.email ? undefined : email,
      follows: draft.follows,
      mail: chosen.canMail ? draft.mail : undefined,
      push: phone && { address: phone, subjects: draft.push },
    };
    for (const { secret: key } of keys)
      await api("PATCH /bowlers/{id}/messages", { id: page.bowler.id, body }, { key });
    onDone();
  }

  const hasAddress = chosen.canMail || chosen.email !== null;
  if (columns.length === 0 && !hasAddress) return <p>{noPush} E-mail is not set up here either.</p>;
  return (
    <Form action="Save" onSubmit={save} onCancel={onDone}>
      {noPush && <p class="muted">{noPush}</p>}
      {columns.length > 0 && <Ticks columns={columns} />}
      {followsPeople && (
        <>
          <TicksField label="Whom I follow" {...field("follows")} choices={[...people]} />
          <FindToFollow onFound={add} />
        </>
      )}
      {hasAddress && (
        <TextField
          label="My e-mail address"
          type="email"
          optional
          hint="Only your secretary and the centre see it. Empty it to erase it."
          {...field("email")}
        />
      )}
    </Form>
  );
}

export function Messages(props: MessagesProps): VNode {
  const [got, setGot] = useState<{ present?: Present; problem?: string }>({});
  useEffect(() => {
    const chosen = api("GET /bowlers/{id}/messages", { id: props.page.bowler.id }, { key: props.keys[0]!.secret });
    Promise.all([chosen, ownAddress()]).then(
      ([chosen, address]) => setGot({ present: { chosen, address } }),
      ({ message }: ApiError) => setGot({ problem: message }),
    );
  }, []);
  return got.present ? <ChoicesForm {...props} {...got.present} /> : <Problem message={got.problem} />;
}
