import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Assignment, Display } from "../../../protocol/displays/display.js";
import type { LeagueSummary } from "../../../protocol/leagues/league.js";
import { TICK_MS } from "../../../protocol/limits.js";
import type { TournamentSummary } from "../../../protocol/tournaments/views.js";
import { api } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { instantText } from "../../shared/sheet/reading.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { ConfirmButton, DialogButton } from "../../shared/ui/forms/dialog.js";
import { useDraft } from "../../shared/ui/forms/draft.js";
import { numbered, SelectField, TextField } from "../../shared/ui/forms/fields.js";
import { Form, objectTo, Problem } from "../../shared/ui/forms/form.js";

/** Everything that a display can show, by the words for it. */
type Offers = [words: string, shows: Assignment][];

function offersOf(
  lanes: number,
  leagues: LeagueSummary[],
  withPots: LeagueSummary[],
  tournaments: TournamentSummary[],
): Offers {
  return [
    ...numbered(lanes).map(([lane]): Offers[0] => [`Lane ${lane}`, { kind: "lane", lane }]),
    ...numbered(Math.floor(lanes / 2)).map(([pair]): Offers[0] => [
      `Lanes ${2 * pair - 1}–${2 * pair}`,
      { kind: "pair", lane: 2 * pair - 1 },
    ]),
    ["Lobby board", { kind: "lobby" }],
    ...leagues.map(({ id, name }): Offers[0] => [`Standings: ${name}`, { kind: "league", leagueId: id }]),
    ...withPots.map(({ id, name }): Offers[0] => [`Pots: ${name}`, { kind: "pots", leagueId: id }]),
    ...tournaments.map(({ id, name }): Offers[0] => [`Tournament: ${name}`, { kind: "tournament", tournamentId: id }]),
  ];
}

function idOf(shows: Assignment): string {
  if (shows.kind === "lane") return `lane ${shows.lane}`;
  if (shows.kind === "pair") return `pair ${Math.ceil(shows.lane / 2)}`;
  if (shows.kind === "league") return shows.leagueId;
  if (shows.kind === "pots") return `pots ${shows.leagueId}`;
  if (shows.kind === "tournament") return `tournament ${shows.tournamentId}`;
  return "lobby";
}

const offerOf = (offers: Offers, id: string): Offers[0] | undefined => offers.find(([, shows]) => idOf(shows) === id);

function DisplayForm({
  display,
  offers,
  onSaved,
}: {
  display?: Display;
  offers: Offers;
  onSaved: () => void;
}): JSX.Element {
  const { draft, setDraft, field } = useDraft({
    code: "",
    name: display?.name ?? "",
    shows: idOf(display?.shows ?? offers[0]![1]),
  });

  async function save(): Promise<void> {
    const shows = offerOf(offers, draft.shows)?.[1] ?? objectTo("shows", "Choose what it shows.");
    // A name that was left alone is not sent, so that a TV named after what it shows is renamed with it.
    const isRenamed = draft.name !== "" && draft.name !== display?.name;
    const settings = { name: isRenamed ? draft.name : undefined, shows };
    if (display) await api("PATCH /displays/{id}", { id: display.id, body: settings });
    else await api("POST /displays/claim", { body: { ...settings, code: draft.code } });
    setDraft({ ...draft, code: "", name: "" });
    onSaved();
  }

  return (
    <Form action={display ? "Save" : "Pair"} onSubmit={save}>
      <div class="field-row">
        {!display && <TextField label="Code on the TV" {...field("code")} />}
        <SelectField
          label="Shows"
          {...field("shows")}
          choices={offers.map(([words, shows]) => [idOf(shows), words] as const)}
        />
        <TextField label="Name (optional)" {...field("name")} optional />
      </div>
    </Form>
  );
}

function DisplayRow({
  display,
  offers,
  onChanged,
}: {
  display: Display;
  offers: Offers;
  onChanged: () => void;
}): JSX.Element {
  const { id, name, shows, online, seenAt } = display;
  const showing = offerOf(offers, idOf(shows))?.[0] ?? "What it showed is gone";
  return (
    <li>
      <span>
        <bdi>{name}</bdi>
        {showing !== name && <small>{showing}</small>}
      </span>
      <span class={online ? "online" : "error"}>{online ? "Online" : `Offline since ${instantText(seenAt)}`}</span>
      <div class="buttons">
        <ActionButton title={`Identify ${name}`} onAct={() => api("POST /displays/{id}/identify", { id })}>
          Identify
        </ActionButton>
        <DialogButton label="Change" title={`Change ${name}`}>
          {(close) => (
            <DisplayForm
              display={display}
              offers={offers}
              onSaved={() => {
                close();
                onChanged();
              }}
            />
          )}
        </DialogButton>
        <ConfirmButton
          label="Unpair"
          title={`Unpair ${name}`}
          onConfirm={() => api("DELETE /displays/{id}", { id }).then(onChanged)}
        >
          The TV stops showing scores, and shows a new code.
        </ConfirmButton>
      </div>
    </li>
  );
}

/** The ids of the running leagues that have had a pot. */
function usePotRunners(leagues: LeagueSummary[]): string[] {
  const [ids, setIds] = useState<string[]>([]);

  // One at a time, since each answer loads a season.
  async function find(): Promise<void> {
    for (const { id } of leagues.filter(({ locked }) => !locked)) {
      const pots = await api("GET /leagues/{id}/pots", { id }).catch(() => undefined);
      if (pots?.weeks.length) setIds((found) => [...found, id]);
    }
  }

  useEffect(() => void find(), [leagues.length]);
  return ids;
}

export function DisplaysPage(): JSX.Element | null {
  const { answer: displays = [], error, reload } = useAnswer("GET /displays", {});
  const centre = useAnswer("GET /centre", {}).answer;
  const leagues = useAnswer("GET /leagues", {}).answer ?? [];
  const tournaments = useAnswer("GET /tournaments", {}).answer ?? [];

  const potRunners = usePotRunners(leagues);

  useEffect(() => {
    const timer = setInterval(reload, TICK_MS);
    return () => clearInterval(timer);
  }, []);

  if (!centre) return <Problem message={error?.message} />;
  const onShow = displays.flatMap(({ shows }) => (shows.kind === "pots" ? shows.leagueId : []));
  const withPots = leagues.filter(({ id }) => potRunners.includes(id) || onShow.includes(id));
  const offers = offersOf(centre.lanes, leagues, withPots, tournaments);
  return (
    <>
      <h1>Displays</h1>
      <section class="panel">
        <h2>Pair a TV</h2>
        <p>
          Open <b>{new URL("/display", centre.url).href}</b> in the TV’s browser, and type the code that it shows.
        </p>
        <DisplayForm offers={offers} onSaved={reload} />
      </section>
      <Problem message={error?.message} />
      <ul class="records">
        {displays.map((display) => (
          <DisplayRow key={display.id} display={display} offers={offers} onChanged={reload} />
        ))}
      </ul>
    </>
  );
}
