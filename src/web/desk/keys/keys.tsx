import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Key, NewKey, Role } from "../../../protocol/keys/key.js";
import type { LeagueSummary } from "../../../protocol/leagues/league.js";
import type { TournamentSummary } from "../../../protocol/tournaments/views.js";
import { api } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { lanesText } from "../../shared/sheet/reading.js";
import { ConfirmButton, DialogButton } from "../../shared/ui/forms/dialog.js";
import { useDraft } from "../../shared/ui/forms/draft.js";
import { SelectField, TextField, TicksField, type Choice } from "../../shared/ui/forms/fields.js";
import { Form, objectTo, Problem } from "../../shared/ui/forms/form.js";
import { KeyCode } from "../../shared/ui/forms/key-code.js";

/** A match's key is made by printing its recap, and a bowler's under their league's Phones. */
type HandedOut = Exclude<Role, "match" | "bowler">;

const ROLES: Choice<HandedOut>[] = [
  ["lane", "Lane: a console or a pinsetter"],
  ["counter", "Counter: opens, moves and closes lanes"],
  ["secretary", "Secretary: runs one league"],
  ["treasurer", "Treasurer: keeps one league’s money"],
  ["director", "Director: runs one tournament"],
  ["sheet", "Sheet: a bowler’s phone, for one sheet"],
  ["admin", "Admin: everything"],
];

/** What a key can be for. */
interface Scopes {
  leagues: LeagueSummary[];
  tournaments: TournamentSummary[];
}

function NewKeyForm({ leagues, tournaments, onMade }: Scopes & { onMade: () => void }): JSX.Element {
  const lanes = useAnswer("GET /lanes", {}).answer ?? [];
  const { draft, field } = useDraft({
    name: "",
    role: "lane" as HandedOut,
    lanes: [] as number[],
    leagueId: "",
    tournamentId: "",
    sheetId: "",
  });
  const [made, setMade] = useState<{ page: string; secret: string }>();
  const sheets = lanes.flatMap(({ number, sheet }) => (sheet?.lanes[0] === number ? [sheet] : []));
  const leagueId = draft.leagueId || (leagues[0]?.id ?? "");
  const tournamentId = draft.tournamentId || (tournaments[0]?.id ?? "");
  const roles = ROLES.filter(([role]) => role !== "director" || tournaments.length > 0);
  const sheet = sheets.find(({ id }) => id === draft.sheetId) ?? sheets[0];

  function wanted(): NewKey {
    const { name, role, lanes } = draft;
    if (role === "admin" || role === "counter") return { name, role };
    if (role === "director") return { name, role, tournamentId };
    if (role === "lane") return lanes.length > 0 ? { name, role, lanes } : objectTo("lanes", "Tick at least one lane.");
    if (role === "secretary" || role === "treasurer") {
      return leagueId ? { name, role, leagueId } : objectTo("role", "There is no league yet. Set one up first.");
    }
    return sheet ? { name, role, sheetId: sheet.id } : objectTo("role", "No sheet is on the lanes. Open a lane first.");
  }

  async function make(): Promise<void> {
    const { role } = draft;
    const { key } = await api("POST /keys", { body: wanted() });
    const lane = role === "lane" ? draft.lanes[0] : role === "sheet" && sheet?.lanes[0];
    const desk = role === "director" ? `/desk/tournaments/${tournamentId}` : "/desk";
    setMade({ page: lane ? `/console/${lane}` : desk, secret: key });
    onMade();
  }

  if (made) {
    return (
      <>
        <p>Open this on the device that needs the key. It is shown only now. A program sends the part after “key=”.</p>
        <KeyCode {...made} />
      </>
    );
  }
  return (
    <Form action="Make the key" onSubmit={make}>
      <TextField label="Name" hint="A sheet’s public history shows this name." {...field("name")} />
      <SelectField label="Role" {...field("role")} choices={roles} />
      {(draft.role === "secretary" || draft.role === "treasurer") && (
        <SelectField
          label="League"
          {...field("leagueId")}
          value={leagueId}
          choices={leagues.map(({ id, name }) => [id, name] as const)}
        />
      )}
      {draft.role === "director" && (
        <SelectField
          label="Tournament"
          {...field("tournamentId")}
          value={tournamentId}
          choices={tournaments.map(({ id, name }) => [id, name] as const)}
        />
      )}
      {draft.role === "sheet" && (
        <SelectField
          label="Sheet"
          {...field("sheetId")}
          value={sheet?.id ?? ""}
          choices={sheets.map(({ id, lanes }) => [id, lanesText(lanes)] as const)}
        />
      )}
      {draft.role === "lane" && (
        <TicksField
          label="Lanes"
          {...field("lanes")}
          choices={lanes.map(({ number }) => [number, `Lane ${number}`] as const)}
        />
      )}
    </Form>
  );
}

function scopeOf({ role, lanes, leagueId, tournamentId }: Key, { leagues, tournaments }: Scopes): string {
  const league = leagues.find(({ id }) => id === leagueId)?.name ?? "a league";
  return {
    admin: "Admin",
    secretary: `Secretary of ${league}`,
    treasurer: `Treasurer of ${league}`,
    lane: `${lanes.length > 1 ? "Lanes" : "Lane"} ${lanes.join(", ")}`,
    director: `Director of ${tournaments.find(({ id }) => id === tournamentId)?.name ?? "a tournament"}`,
    counter: "Counter",
    sheet: "One sheet, until it closes",
    match: "One match’s recap, until it is signed",
    bowler: leagueId ? `Their own page in ${league}` : "Their own page",
  }[role];
}

function KeyList({
  keys,
  own,
  scopes,
  reload,
}: {
  keys: Key[];
  own: Key;
  scopes: Scopes;
  reload: () => void;
}): JSX.Element {
  return (
    <ul class="records">
      {keys.map((key) => (
        <li key={key.id}>
          <span>
            <bdi>{key.name}</bdi> {key.id === own.id && <span class="badge">This device</span>}
            <small>{scopeOf(key, scopes)}</small>
          </span>
          <div class="buttons">
            <ConfirmButton
              label="Revoke"
              title={`Revoke ${key.name}`}
              onConfirm={() => api("DELETE /keys/{id}", { id: key.id }).then(reload)}
            >
              {key.id === own.id ? "This is the key that you are using, so you will be locked out. " : ""}
              It stops working at once, on every device that has it.
            </ConfirmButton>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function KeysPage({ own }: { own: Key }): JSX.Element {
  const { answer: keys = [], error, reload } = useAnswer("GET /keys", {});
  const leagues = useAnswer("GET /leagues", {}).answer ?? [];
  const scopes = { leagues, tournaments: useAnswer("GET /tournaments", {}).answer ?? [] };
  const links = keys.filter(({ role }) => role === "bowler").sort((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      <div class="title-row">
        <h1>Keys</h1>
        <DialogButton label="New key" class="primary">
          {() => <NewKeyForm {...scopes} onMade={reload} />}
        </DialogButton>
      </div>
      <p class="muted">Anyone can read scores. Each tablet, pinsetter and secretary that changes them needs a key.</p>
      <Problem message={error?.message} />
      <KeyList keys={keys.filter(({ role }) => role !== "bowler")} {...{ own, scopes, reload }} />
      {links.length > 0 && (
        <details>
          <summary>Bowlers’ links ({links.length})</summary>
          <KeyList keys={links} {...{ own, scopes, reload }} />
        </details>
      )}
    </>
  );
}
