import { render, type JSX } from "preact";
import "../shared/ui/theme.css";
import type { League } from "../../protocol/leagues/league.js";
import type { LeagueView } from "../../protocol/leagues/standings.js";
import { heldKeys, isOfficerOf } from "../shared/api/key.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useTopic } from "../shared/live/hooks.js";
import { OfflineNotice } from "../shared/live/offline-notice.js";
import { Champion } from "../shared/play-offs/bracket.js";
import { leagueText } from "../shared/ui/league-words.js";
import { PublicMasthead } from "../shared/ui/masthead.js";
import { Link, Tabs, usePath } from "../shared/ui/route.js";
import { useTitle } from "../shared/ui/use-title.js";
import { askedWeek, WeekPicker } from "../shared/ui/week-picker.js";
import { AveragesTab } from "./averages.js";
import { HighsTab } from "./highs.js";
import { PlacesTab } from "./places.js";
import { PlayOffsTab } from "./play-offs.js";
import { RecapsTab } from "./recap.js";
import { RulesTab } from "./rules.js";
import { ScheduleTab } from "./schedule.js";
import { StandingsTab } from "./standings.js";
import { TeamPage } from "./team.js";
import type { Viewing } from "./viewing.js";
import "./league.css";

type Tab = [part: string, title: string, Tab: (props: { viewing: Viewing }) => JSX.Element | null, byWeek: boolean];

const TABS: Tab[] = [
  ["", "Standings", StandingsTab, true],
  ["recaps", "Recaps", RecapsTab, true],
  ["averages", "Averages", AveragesTab, true],
  ["highs", "Highs", HighsTab, true],
  ["schedule", "Schedule", ScheduleTab, false],
  ["places", "Places", PlacesTab, false],
];

/** A phone has no room for more tabs, so these are links under the heading. */
const PAGES: Tab[] = [
  ["rules", "Rules", RulesTab, false],
  ["play-offs", "Play-offs", PlayOffsTab, false],
];

/** The latest week comes live from the topic. Any other is read again whenever the league changes. */
function useViewing(league: League, live: LeagueView): Viewing | undefined {
  const path = `/leagues/${league.id}`;
  const { version, week: latest } = live.standings;
  const week = Math.min(Math.max(askedWeek() ?? latest, league.firstWeek), league.weeks);
  const inWeek = { id: league.id, query: { week } };
  const earlier = usePolled("GET /leagues/{id}/standings", week < latest ? inWeek : null, version);
  const others = usePolled("GET /leagues/{id}/matches", week === latest ? null : inWeek, version);
  const standings = week < latest ? earlier : live.standings;
  const matches = week === latest ? live.matches : others;
  return standings && matches && { league, path, version, week, standings, matches };
}

function Season({ league, live }: { league: League; live: LeagueView }): JSX.Element {
  const [, , part = "", teamId] = usePath();
  const viewing = useViewing(league, live);
  const [, , Tab, byWeek] = [...TABS, ...PAGES].find(([name]) => name === part) ?? TABS[0]!;

  return (
    <>
      <div class="row heading">
        <div>
          <h1>{league.name}</h1>
          <span class="muted links">
            <span>{leagueText(league)}</span>
            {PAGES.filter(([name]) => name !== "play-offs" || league.rules.playOffs).map(([name, words]) => (
              <Link key={name} to={`/leagues/${league.id}/${name}`} current={name === part}>
                {words}
              </Link>
            ))}
          </span>
        </div>
        {byWeek && !teamId && (
          <WeekPicker week={askedWeek() ?? live.standings.week} first={league.firstWeek} last={league.weeks} />
        )}
      </div>
      <Tabs
        label="League"
        base={`/leagues/${league.id}`}
        tabs={TABS.map(([name, words]) => [name, words])}
        current={part}
      />
      {live.champion && (Tab === StandingsTab || Tab === PlayOffsTab) && !teamId && (
        <Champion team={live.champion.team} />
      )}
      {viewing && (teamId ? <TeamPage viewing={viewing} teamId={teamId} /> : <Tab viewing={viewing} />)}
    </>
  );
}

function LeaguePage(): JSX.Element {
  const [, id = ""] = usePath();
  const { view: live, error } = useTopic(`league:${id}`);
  const league = usePolled("GET /leagues/{id}", live ? { id } : null, live?.standings.version);
  const runsIt = heldKeys().some(({ about }) => about && isOfficerOf(about, id));
  useTitle(league?.name ?? "League");
  return (
    <>
      <PublicMasthead>
        {runsIt && (
          <a class="button quiet" href={`/desk/leagues/${id}`}>
            Desk
          </a>
        )}
      </PublicMasthead>
      <main class="page stack league">
        {league && live ? <Season league={league} live={live} /> : error && <h1>{error.message}</h1>}
      </main>
      <OfflineNotice />
    </>
  );
}

render(<LeaguePage />, document.body);
