import { render, type JSX } from "preact";
import "../shared/ui/theme.css";
import type { Key, Role } from "../../protocol/keys/key.js";
import { chooseKey } from "../shared/api/key.js";
import { useAnswer } from "../shared/api/use-answer.js";
import { useKeys } from "../shared/api/use-keys.js";
import { OfflineNotice } from "../shared/live/offline-notice.js";
import { NoKey } from "../shared/ui/forms/no-key.js";
import { Masthead } from "../shared/ui/masthead.js";
import { Tabs, usePath } from "../shared/ui/route.js";
import { useTitle } from "../shared/ui/use-title.js";
import { BowlersPage } from "./bowlers/bowlers.js";
import { CentrePage } from "./centre/centre.js";
import { RestoredNotice } from "./centre/restore.js";
import { DisplaysPage } from "./displays/displays.js";
import { HealthPage, HealthWarning } from "./health/health.js";
import { Help } from "./help/help.js";
import { KeysPage } from "./keys/keys.js";
import { Calls } from "./lanes/calls.js";
import { LanesPage } from "./lanes/lanes.js";
import { LeagueDesk } from "./leagues/league-desk.js";
import { LeaguesPage, OwnLeagues } from "./leagues/list.js";
import { UnsavedScores } from "./leagues/scores/unsaved-scores.js";
import { TournamentsPage } from "./tournaments/list.js";
import "./desk.css";

type Page = [part: string, title: string, Page: (props: { own: Key }) => JSX.Element | null];

const PAGES: Page[] = [
  ["", "Lanes", LanesPage],
  ["leagues", "Leagues", LeaguesPage],
  ["tournaments", "Tournaments", TournamentsPage],
  ["bowlers", "Bowlers", BowlersPage],
  ["displays", "Displays", DisplaysPage],
  ["keys", "Keys", KeysPage],
  ["centre", "Centre", CentrePage],
  ["health", "Health", HealthPage],
];

/** The one tab that each of the other keys opens. */
const TAB_OF: Partial<Record<Role, string>> = {
  counter: "",
  secretary: "leagues",
  treasurer: "leagues",
  director: "tournaments",
};

function Desk(): JSX.Element {
  const [, part = "", id, tab] = usePath();
  const { held, checked, refused } = useKeys();
  const admin = held.find(({ about }) => about.role === "admin");
  const officers = held.filter(({ about }) => about.role === "secretary" || about.role === "treasurer");
  const ownLeagues = [...new Set(officers.flatMap(({ about }) => about.leagueId ?? []))];
  const counter = held.find(({ about }) => about.role === "counter");
  const officer = officers.find(({ about }) => about.leagueId === id) ?? officers[0];
  const directors = held.filter(({ about }) => about.role === "director");
  const director = directors.find(({ about }) => about.tournamentId === id) ?? directors[0];
  // One device may be the counter's, a league officer's and a director's.
  const others = [counter, officer, director].flatMap((one) => one ?? []);
  const key = admin ?? others.find(({ about }) => TAB_OF[about.role] === part) ?? others[0];
  const atCounter = key !== undefined && key === counter;
  chooseKey(key);

  const tournaments = useAnswer("GET /tournaments", checked && admin ? {} : null, `${part} ${id}`).answer;
  const current = admin || !key ? part : TAB_OF[key.about.role]!;
  const hasTab = ([name]: Page): boolean =>
    admin
      ? name !== "tournaments" || name === part || Boolean(tournaments?.length)
      : others.length > 1 && others.some(({ about }) => TAB_OF[about.role] === name);
  const pages = PAGES.filter(hasTab);
  const [, title, Page] = PAGES.find(([name]) => name === current) ?? PAGES[0]!;
  const league = admin ? part === "leagues" && id : ownLeagues.find((own) => own === id || ownLeagues.length === 1);
  useTitle(`Desk: ${admin || atCounter ? title : key && key === director ? "Tournament" : "League"}`);

  const isTypingScores = part === "leagues" && tab === "scores";

  function content(): JSX.Element | null {
    if (!checked) return null;
    if (!key) return <NoKey purpose="work at the desk" refused={refused} />;
    if (atCounter) return <LanesPage own={key.about} />;
    if (current === "tournaments") {
      const only = admin ? undefined : directors.flatMap(({ about }) => about.tournamentId ?? []);
      return <TournamentsPage own={key.about} only={only} />;
    }
    if (league) return <LeagueDesk key={league} id={league} own={key.about} />;
    return admin ? <Page own={admin.about} /> : <OwnLeagues ids={ownLeagues} />;
  }

  return (
    <>
      <Masthead>
        {pages.length > 0 && (
          <Tabs label="Desk" base="/desk" tabs={pages.map(([name, words]) => [name, words])} current={current} />
        )}
        <Help role={key?.about.role} />
      </Masthead>
      <main class="page stack desk">
        {checked && admin && part !== "health" && <HealthWarning />}
        {checked && part === "" && <RestoredNotice />}
        {!isTypingScores && <UnsavedScores />}
        {content()}
      </main>
      {checked && (admin || atCounter) && <Calls />}
      <OfflineNotice />
    </>
  );
}

render(<Desk />, document.body);
