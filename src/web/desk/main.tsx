import { render, type JSX } from "preact";
import "../shared/ui/theme.css";
import type { Key } from "../../protocol/keys/key.js";
import { chooseKey } from "../shared/api/key.js";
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
import { KeysPage } from "./keys/keys.js";
import { Calls } from "./lanes/calls.js";
import { LanesPage } from "./lanes/lanes.js";
import { LeagueDesk } from "./leagues/league-desk.js";
import { LeaguesPage, OwnLeagues } from "./leagues/list.js";
import "./desk.css";

type Page = [part: string, title: string, Page: (props: { own: Key }) => JSX.Element | null];

const PAGES: Page[] = [
  ["", "Lanes", LanesPage],
  ["leagues", "Leagues", LeaguesPage],
  ["bowlers", "Bowlers", BowlersPage],
  ["displays", "Displays", DisplaysPage],
  ["keys", "Keys", KeysPage],
  ["centre", "Centre", CentrePage],
  ["health", "Health", HealthPage],
];

function Desk(): JSX.Element {
  const [, part = "", leagueId] = usePath();
  const { held, checked, refused } = useKeys();
  const admin = held.find(({ about }) => about.role === "admin");
  const officers = held.filter(({ about }) => about.role === "secretary" || about.role === "treasurer");
  const ownLeagues = [...new Set(officers.flatMap(({ about }) => about.leagueId ?? []))];
  const counter = held.find(({ about }) => about.role === "counter");
  const officer = officers.find(({ about }) => about.leagueId === leagueId) ?? officers[0];
  // One device may be both the counter's and a league officer's.
  const key = admin ?? (part === "leagues" ? (officer ?? counter) : (counter ?? officer));
  const atCounter = key !== undefined && key === counter;
  const pages = admin ? PAGES : PAGES.slice(0, counter && officer ? 2 : 0);
  const [, title, Page] = PAGES.find(([name]) => name === part) ?? PAGES[0]!;
  const league = admin
    ? part === "leagues" && leagueId
    : ownLeagues.find((id) => id === leagueId || ownLeagues.length === 1);
  chooseKey(key);
  useTitle(`Desk: ${admin ? title : atCounter ? "Lanes" : "League"}`);

  function content(): JSX.Element | null {
    if (!checked) return null;
    if (!key) return <NoKey purpose="work at the desk" refused={refused} />;
    if (atCounter) return <LanesPage own={key.about} />;
    if (league) return <LeagueDesk key={league} id={league} own={key.about} />;
    return admin ? <Page own={admin.about} /> : <OwnLeagues ids={ownLeagues} />;
  }

  return (
    <>
      <Masthead>
        {pages.length > 0 && (
          <Tabs label="Desk" base="/desk" tabs={pages.map(([name, words]) => [name, words])} current={part} />
        )}
      </Masthead>
      <main class="page stack desk">
        {checked && admin && part !== "health" && <HealthWarning />}
        {checked && part === "" && <RestoredNotice />}
        {content()}
      </main>
      {checked && (admin || atCounter) && <Calls />}
      <OfflineNotice />
    </>
  );
}

render(<Desk />, document.body);
