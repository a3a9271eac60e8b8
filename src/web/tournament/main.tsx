import { render, type JSX } from "preact";
import "../shared/ui/theme.css";
import type { Tournament, TournamentView } from "../../protocol/tournaments/views.js";
import { heldKeys, isDirectorOf } from "../shared/api/key.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useTopic } from "../shared/live/hooks.js";
import { OfflineNotice } from "../shared/live/offline-notice.js";
import { Champion } from "../shared/play-offs/bracket.js";
import { dateText } from "../shared/sheet/reading.js";
import { PublicMasthead } from "../shared/ui/masthead.js";
import { Link, usePath } from "../shared/ui/route.js";
import { useTitle } from "../shared/ui/use-title.js";
import { FinalPlaces } from "./final-places.js";
import { Squads } from "./squads.js";
import { StageBoard } from "./stage.js";
import "./tournament.css";

function Events({ tournament, live }: { tournament: Tournament; live: TournamentView }): JSX.Element {
  const { id, name, date, events, version } = tournament;
  const query = new URLSearchParams(location.search);
  const event = events.find((one) => one.id === query.get("event")) ?? events[0]!;
  const board = live.boards.find(({ eventId }) => eventId === event.id);
  const squads = tournament.squads.filter(({ eventId }) => eventId === event.id);
  const champions = board?.champions ?? [];

  const hasPlaces = champions.length > 0 && event.stages.length > 1;
  const others = [
    ...(hasPlaces ? [["places", "Final places"]] : []),
    ...(squads.length > 0 ? [["lanes", "Lanes"]] : []),
  ];
  const show = others.find(([part]) => part === query.get("show"))?.[0];
  const asked = event.progress.find(({ number }) => number === Number(query.get("stage")));
  const stage = asked ?? event.progress[event.stageNow - 1]!;
  const path = `/tournaments/${id}?event=${event.id}`;
  return (
    <>
      <div>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p class="muted">{events.length > 1 ? dateText(date) : `${event.name} · ${dateText(date)}`}</p>
      </div>
      {events.length > 1 && (
        <nav class="row" aria-label="Events">
          {events.map((one) => (
            <Link key={one.id} class="button" to={`/tournaments/${id}?event=${one.id}`} current={one === event}>
              {one.name}
            </Link>
          ))}
        </nav>
      )}
      {champions.length > 0 && (
        <Champion
          team={champions.join(", ")}
          title={champions.length > 1 || event.entrySize > 1 ? "Champions" : "Champion"}
        />
      )}
      <nav class="tab-bar" aria-label={event.name}>
        {event.progress.map(({ number, title }) => (
          <Link key={number} to={`${path}&stage=${number}`} current={!show && number === stage.number}>
            {title || "Leaderboard"}
          </Link>
        ))}
        {others.map(([part, words]) => (
          <Link key={part} to={`${path}&show=${part}`} current={part === show}>
            {words}
          </Link>
        ))}
      </nav>
      {show === "places" && <FinalPlaces id={id} event={event} version={version} />}
      {show === "lanes" && <Squads key={event.id} id={id} event={event} squads={squads} version={version} />}
      {!show && board && (
        <StageBoard key={`${event.id} ${stage.number}`} id={id} event={event} stage={stage} live={board} />
      )}
    </>
  );
}

function TournamentPage(): JSX.Element {
  const [, id = ""] = usePath();
  const { view: live, error } = useTopic(`tournament:${id}`);
  const tournament = usePolled("GET /tournaments/{id}", live ? { id } : null, live?.version);
  const runsIt = heldKeys().some(({ about }) => about && isDirectorOf(about, id));
  useTitle(live?.name ?? "Tournament");
  return (
    <>
      <PublicMasthead>
        {runsIt && (
          <a class="button quiet" href={`/desk/tournaments/${id}`}>
            Desk
          </a>
        )}
      </PublicMasthead>
      <main class="page stack tournament">
        {tournament && live ? <Events tournament={tournament} live={live} /> : error && <h1>{error.message}</h1>}
      </main>
      <OfflineNotice />
    </>
  );
}

render(<TournamentPage />, document.body);
