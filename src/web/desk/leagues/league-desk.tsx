import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Key } from "../../../protocol/keys/key.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { usePreviewedChange } from "../../shared/changes/preview.js";
import { useTopic } from "../../shared/live/hooks.js";
import { Problem } from "../../shared/ui/forms/form.js";
import { leagueText } from "../../shared/ui/league-words.js";
import { Link, Tabs, usePath } from "../../shared/ui/route.js";
import { LeagueFiles } from "./files/league-files.js";
import { HistoryTab } from "./history/history.js";
import { MoneyTab } from "./money/money.js";
import { NightTab } from "./night/night.js";
import type { Office } from "./office.js";
import { RulesTab } from "./rules/rules.js";
import { RulingsTab } from "./rulings/rulings.js";
import { ScheduleTab } from "./schedule/schedule.js";
import { RecapTab } from "./scores/recap.js";
import { SeasonTab } from "./season/season.js";
import { TeamsTab } from "./teams/teams.js";
import "./leagues.css";

const TABS: [part: string, title: string, Tab: (props: { office: Office }) => JSX.Element | null][] = [
  ["", "League night", NightTab],
  ["scores", "Type scores", RecapTab],
  ["teams", "Teams", TeamsTab],
  ["schedule", "Schedule", ScheduleTab],
  ["rules", "Rules", RulesTab],
  ["rulings", "Rulings", RulingsTab],
  ["files", "Files", ({ office }) => <LeagueFiles leagueId={office.league.id} />],
  ["history", "History", HistoryTab],
  ["season", "Season", SeasonTab],
];

export function LeagueDesk({ id, own }: { id: string; own: Key }): JSX.Element {
  const isTreasurer = own.role === "treasurer";
  const asked = usePath()[3] ?? "";
  const part = isTreasurer ? "money" : asked;
  const [changes, setChanges] = useState(0);
  const reload = (): void => setChanges((count) => count + 1);
  const version = `${useTopic(`league:${id}`).view?.standings.version} ${changes}`;
  const home = `/desk/leagues/${id}`;
  const { answer: league, error } = useAnswer("GET /leagues/{id}", { id }, version);
  const money = useAnswer("GET /leagues/{id}/money", { id }, version);
  const { change, preview } = usePreviewedChange(reload);
  if (!league) return <Problem message={error?.message} />;

  const office = { league, own, id, home, version, change, reload };
  const tabs = TABS.map(([name, words]) => [name, words] as const);
  // A league that keeps no money here finds the way in under Season.
  if (money.answer?.inUse || part === "money") tabs.push(["money", "Money"]);

  function content(): JSX.Element {
    if (part === "money")
      return money.answer ? (
        <MoneyTab office={office} terms={money.answer} />
      ) : (
        <Problem message={money.error?.message} />
      );
    const [, , Tab] = TABS.find(([name]) => name === part) ?? TABS[0]!;
    return <Tab office={office} />;
  }

  return (
    <>
      <div class="title-row">
        <div>
          <h1>{league.name}</h1>
          <span class="muted">{leagueText(league)}</span>
        </div>
        <a class="button" href={`/leagues/${id}`}>
          Public page
        </a>
      </div>
      {!isTreasurer && <Tabs label="League" base={home} tabs={tabs} current={part} />}
      {league.locked && part !== "money" && (
        <p class="panel">
          This season is locked, so nothing in it can change. Unlock it under <Link to={`${home}/season`}>Season</Link>.
        </p>
      )}
      {content()}
      {preview}
    </>
  );
}
