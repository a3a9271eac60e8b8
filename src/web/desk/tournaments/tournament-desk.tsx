import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Key } from "../../../protocol/keys/key.js";
import { disciplines } from "../../../protocol/sport.js";
import type { Tournament } from "../../../protocol/tournaments/views.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { useTopic } from "../../shared/live/hooks.js";
import { dateText } from "../../shared/sheet/reading.js";
import { Problem } from "../../shared/ui/forms/form.js";
import { go, Link, Tabs, usePath } from "../../shared/ui/route.js";
import { EntriesTab } from "./entries/entries.js";
import { FilesTab } from "./files.js";
import { HistoryTab } from "./history.js";
import type { Office } from "./office.js";
import { PayoutTab } from "./payout.js";
import { PotsTab } from "./pots.js";
import { ScoresTab } from "./scores/scores.js";
import { TypingScope } from "./scores/typing-scope.js";
import { SetUpTab } from "./set-up/set-up.js";
import { SquadsTab } from "./squads/squads.js";
import { StandingsTab } from "./standings/standings.js";
import { handicapText } from "./words.js";

const TABS: [part: string, title: string, Tab: (props: { office: Office }) => JSX.Element | null][] = [
  ["", "Entries", EntriesTab],
  ["squads", "Squads", SquadsTab],
  ["scores", "Scores", ScoresTab],
  ["standings", "Standings", StandingsTab],
  ["payout", "Payout", PayoutTab],
  ["files", "Files", FilesTab],
  ["history", "History", HistoryTab],
  ["set-up", "Set-up", SetUpTab],
];

/** Whatever a correction has put in doubt stays in sight on every tab. */
function Flags({ tournament: { events } }: { tournament: Tournament }): JSX.Element {
  const flags = events.flatMap(({ name, progress }) =>
    progress.flatMap(({ title, flags }) => flags.map((flag) => ({ where: title ? `${name}, ${title}` : name, flag }))),
  );
  return (
    <>
      {flags.map(({ where, flag }) => (
        <p key={where + flag} class="panel flag" role="alert">
          <b>
            <bdi>{where}</bdi>.
          </b>{" "}
          {flag}
        </p>
      ))}
    </>
  );
}

export function TournamentDesk({ id, own }: { id: string; own: Key }): JSX.Element {
  const asked = usePath()[3] ?? "";
  // Pots have no tab, so that a tournament without them never sees them. Each squad leads to its own.
  const isPots = asked === "pots";
  const [part, , OwnTab] = TABS.find(([name]) => name === (isPots ? "squads" : asked)) ?? TABS[0]!;
  const Tab = isPots ? PotsTab : OwnTab;
  const [changes, setChanges] = useState(0);
  const reload = (): void => setChanges((count) => count + 1);
  const version = `${useTopic(`tournament:${id}`).view?.version} ${changes}`;
  const { answer: tournament, error } = useAnswer("GET /tournaments/{id}", { id }, version);
  const askedEvent = new URLSearchParams(location.search).get("event");
  const event = tournament?.events.find((one) => one.id === askedEvent) ?? tournament?.events[0];
  const which = event ? { id, event: event.id } : null;
  const entries = useAnswer("GET /tournaments/{id}/events/{event}/entries", which, version);
  if (!tournament || !event || !which) return <Problem message={error?.message} />;

  const home = `/desk/tournaments/${id}`;
  const query = `?event=${event.id}`;
  const addressOf = (tab: string): string => (tab ? `${home}/${tab}` : home) + query;
  const office = entries.answer && {
    tournament,
    event,
    entries: entries.answer,
    own,
    id,
    which,
    addressOf,
    version,
    reload,
  };
  return (
    <>
      <div class="title-row tournament-title">
        <div>
          <h1>{tournament.name}</h1>
          <span class="muted">
            {dateText(tournament.date)} · {disciplines[tournament.discipline].title} · {handicapText(tournament)}
          </span>
        </div>
        <div class="buttons">
          {tournament.events.length > 1 && (
            <select
              aria-label="Event"
              value={event.id}
              onChange={({ currentTarget }) => go(`${home}/${part}?event=${currentTarget.value}`)}
            >
              {tournament.events.map((one) => (
                <option key={one.id} value={one.id}>
                  {one.name}
                </option>
              ))}
            </select>
          )}
          <a class="button" href={`/tournaments/${id}${query}`}>
            Public page
          </a>
        </div>
      </div>
      <Tabs
        label="Tournament"
        base={home}
        tabs={TABS.map(([name, words]) => [name, words])}
        current={part}
        query={query}
      />
      {tournament.locked && part !== "set-up" && (
        <p class="panel">
          This tournament is locked, so only money can be entered. Unlock it under{" "}
          <Link to={addressOf("set-up")}>Set-up</Link>.
        </p>
      )}
      <Flags tournament={tournament} />
      <Problem message={(error ?? entries.error)?.message} />
      {office && (
        <TypingScope key={event.id} office={office}>
          <Tab office={office} />
        </TypingScope>
      )}
    </>
  );
}
