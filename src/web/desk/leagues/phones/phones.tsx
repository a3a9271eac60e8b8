// Bowlers' links to their own pages.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BowlerLinks } from "../../../../protocol/keys/links.js";
import { counted } from "../../../../protocol/sport.js";
import { api } from "../../../shared/api/client.js";
import { putCardsBy } from "../../../shared/ui/cards.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { CheckField, SelectField, TextField, type Choice } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { KeyCode } from "../../../shared/ui/forms/key-code.js";
import type { Office } from "../office.js";

type Bowler = BowlerLinks["bowlers"][number];

const LINKS = { none: "No link", league: "Has a link", centre: "Has a link for all their leagues" };
const MAIL = { none: "", address: "Has an e-mail address", stopped: "Has asked for no mail" };

const bowlersText = (count: number): string => counted(count, "bowler");

async function printCards({ id }: Office, bowlers: Bowler[], replace = false): Promise<void> {
  const made = await api("POST /leagues/{id}/bowler-links", {
    id,
    body: { bowlerIds: bowlers.map((bowler) => bowler.id), replace },
  });
  putCardsBy(made.map(({ bowlerId, key }) => ({ ...bowlers.find((bowler) => bowler.id === bowlerId)!, secret: key! })));
  location.assign(`/print/leagues/${id}/cards`);
}

function LinkForm({ office, bowler, canMail }: { office: Office; bowler: Bowler; canMail: boolean }): JSX.Element {
  const ways: Choice<"screen" | "card" | "mail">[] = [
    ["screen", "Show its code here"],
    ["card", "Print a card"],
  ];
  if (canMail && bowler.mail !== "stopped") ways.push(["mail", "Send it by e-mail"]);
  const { draft, field } = useDraft({ way: ways[0]![0], replace: bowler.link !== "none", email: "" });
  const [made, setMade] = useState<string | null>();

  const needsAddress = draft.way === "mail" && bowler.mail === "none";

  async function make(): Promise<void> {
    if (needsAddress)
      await api("PUT /leagues/{id}/bowlers/{bowlerId}/private", {
        id: office.id,
        bowlerId: bowler.id,
        body: { email: draft.email },
      });
    if (draft.way === "card") return printCards(office, [bowler], draft.replace);
    const body = { bowlerIds: [bowler.id], replace: draft.replace, byMail: draft.way === "mail" };
    setMade((await api("POST /leagues/{id}/bowler-links", { id: office.id, body }))[0]?.key);
    office.reload();
  }

  if (made === null) return <p role="status">The mail is on its way.</p>;
  if (made) {
    return (
      <>
        <p>Have them scan this with their phone’s camera, or send them the link. It is shown only now.</p>
        <KeyCode page="/me" secret={made} />
      </>
    );
  }
  return (
    <Form action="Make the link" onSubmit={make}>
      <SelectField label="How" {...field("way")} choices={ways} />
      {needsAddress && <TextField label="E-mail address" type="email" {...field("email")} />}
      {bowler.link !== "none" && (
        <CheckField label="Stop their earlier links, as when one is lost" {...field("replace")} />
      )}
      {bowler.link === "centre" && office.own.role !== "admin" && (
        <p class="caution">Only the centre’s desk can stop the link that is for all their leagues.</p>
      )}
    </Form>
  );
}

export function PhonesTab({
  office,
  links: { bowlers, canMail },
}: {
  office: Office;
  links: BowlerLinks;
}): JSX.Element {
  const [mailed, setMailed] = useState(0);
  const lacking = bowlers.filter(({ link }) => link === "none");
  const reachable = canMail ? lacking.filter(({ mail }) => mail === "address") : [];

  async function mail(): Promise<void> {
    const body = { bowlerIds: reachable.map(({ id }) => id), byMail: true };
    setMailed((await api("POST /leagues/{id}/bowler-links", { id: office.id, body })).length);
    office.reload();
  }

  return (
    <>
      <p class="muted">
        A link opens a bowler’s own page: the next match, “I’m out”, what they owe, and their messages.{" "}
        {office.own.role === "admin"
          ? "One made here covers all their leagues, this season and next."
          : "One made here covers this league alone."}
      </p>
      <div class="buttons">
        {reachable.length > 0 && (
          <ActionButton class="primary" onAct={mail}>
            E-mail links to {bowlersText(reachable.length)}
          </ActionButton>
        )}
        {lacking.length > 0 && (
          <ActionButton onAct={() => printCards(office, lacking)}>
            Print cards for {bowlersText(lacking.length)}
          </ActionButton>
        )}
        <span role="status">{mailed > 0 && `Mail to ${bowlersText(mailed)} is on its way.`}</span>
      </div>
      <ul class="records">
        {bowlers.map((bowler) => (
          <li key={bowler.id}>
            <span>
              <bdi>{bowler.name}</bdi>
              <small>
                {[bowler.team ?? "Substitute", LINKS[bowler.link], canMail && MAIL[bowler.mail]]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            <div class="buttons">
              <DialogButton label="New link" title={`New link for ${bowler.name}`}>
                {() => <LinkForm office={office} bowler={bowler} canMail={canMail} />}
              </DialogButton>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
