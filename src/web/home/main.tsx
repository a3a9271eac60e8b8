import { render, type JSX } from "preact";
import "../shared/ui/theme.css";
import type { LaneSummary } from "../../protocol/lanes/lane.js";
import type { NextMatch } from "../../protocol/leagues/match.js";
import { mayBowl, mayStartOn } from "../shared/api/key.js";
import { useKeys, type Keys } from "../shared/api/use-keys.js";
import { useMayOpen } from "../shared/api/use-may-open.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useTopic } from "../shared/live/hooks.js";
import { OfflineNotice } from "../shared/live/offline-notice.js";
import { LaneCard } from "../shared/sheet/lane-card.js";
import { isFree } from "../shared/sheet/sheet-controls.js";
import { StartForm } from "../shared/sheet/start-form.js";
import { NoKey } from "../shared/ui/forms/no-key.js";
import { PublicMasthead } from "../shared/ui/masthead.js";
import { useWayToDesk } from "../shared/ui/use-way-to-desk.js";
import { Leagues } from "./leagues.js";
import { StandingsLinks } from "./standings-links.js";
import { TournamentLinks, Tournaments } from "./tournaments.js";
import "./home.css";

function Start({ lanes, keys }: { lanes: LaneSummary[]; keys: Keys }): JSX.Element | null {
  const mayOpen = useMayOpen();
  const keyFor = (lane: number): string | undefined =>
    keys.held.find(({ about }) => mayStartOn(about, lane) && mayOpen(about))?.secret;
  const ours = lanes.filter(({ number }) => keyFor(number));
  if (keys.held.some(({ about }) => about.role === "lane") && ours.length === 0) return null;
  if (ours.length === 0) return keys.checked ? <NoKey purpose="start a game" refused={keys.refused} /> : null;

  const free = ours.filter(isFree).map(({ number }) => number);
  return (
    <section class="panel">
      <h2>Start bowling</h2>
      {free.length > 0 ? (
        <StartForm free={free} keyFor={keyFor} onStarted={(sheet) => location.assign(`/console/${sheet.lanes[0]}`)} />
      ) : (
        <p>No lane is free. Finish a game, or close its sheet on the console.</p>
      )}
    </section>
  );
}

function Lanes({ lanes, tonight, keys }: { lanes: LaneSummary[]; tonight: NextMatch[]; keys: Keys }): JSX.Element {
  // A match that is being bowled may have been moved from the lanes that it was given.
  const waiting = tonight.filter(({ matchId }) => !lanes.some(({ sheet }) => sheet?.matchId === matchId));
  const leagueOn = (lane: number): string | undefined => waiting.find((match) => match.lanes.includes(lane))?.league;
  const hasConsole = ({ number, sheet }: LaneSummary): boolean =>
    keys.held.some(({ about }) => (sheet ? mayBowl(about, sheet) : mayStartOn(about, number)));
  return (
    <section>
      <h2>Lanes</h2>
      <div class="lane-cards">
        {lanes.map((lane) => (
          <LaneCard key={lane.number} lane={lane} bookedFor={leagueOn(lane.number)}>
            <a class="button" href={`/follow/${lane.number}`}>
              Follow
            </a>
            <a class="button" href={`/monitor/${lane.number}`}>
              Monitor
            </a>
            {hasConsole(lane) && (
              <a class="button" href={`/console/${lane.number}`}>
                Console
              </a>
            )}
          </LaneCard>
        ))}
      </div>
    </section>
  );
}

function Home(): JSX.Element {
  const { view: centre } = useTopic("centre");
  const keys = useKeys();
  useWayToDesk(keys);
  const leagues = usePolled("GET /leagues", {});
  const tournaments = usePolled("GET /tournaments", {}) ?? [];
  const onLanes = centre?.lanes.flatMap(({ sheet }) => (sheet?.matchId && sheet.match?.leagueId) || []) ?? [];
  const tonight = usePolled("GET /centre/tonight", {}, onLanes.length) ?? [];
  const isStaff = keys.held.some(({ about }) => about.role !== "bowler");
  // With nothing to watch, whoever has come wants to bowl, and must hear of keys before a long list of lanes.
  const isEmpty = leagues?.length === 0 && tournaments.length === 0 && !centre?.lanes.some(({ sheet }) => sheet);
  return (
    <>
      <PublicMasthead>
        <a class="button quiet" href="/lobby">
          Lobby
        </a>
        <a class="button quiet" href="/desk">
          Desk
        </a>
      </PublicMasthead>
      {centre && (
        <main class={isStaff || isEmpty ? "page home start-first" : "page home"}>
          <h1>{centre.name}</h1>
          {keys.held.some(({ about }) => about.role === "bowler") && (
            <a class="button primary own-page" href="/me">
              My page
            </a>
          )}
          <TournamentLinks tournaments={tournaments} lanes={centre.lanes} />
          <StandingsLinks leagues={leagues ?? []} bowling={[...onLanes, ...tonight.map(({ leagueId }) => leagueId)]} />
          <div class="start">
            <Start lanes={centre.lanes} keys={keys} />
          </div>
          <div class="stack">
            <Lanes lanes={centre.lanes} tonight={tonight} keys={keys} />
            <Tournaments tournaments={tournaments} />
            {leagues && <Leagues leagues={leagues} canSetUp={keys.held[0]?.about.role === "admin"} />}
            <p>
              New here? Read <a href="/guides/bowler">the bowler’s guide</a>.
            </p>
          </div>
        </main>
      )}
      <OfflineNotice />
    </>
  );
}

render(<Home />, document.body);
