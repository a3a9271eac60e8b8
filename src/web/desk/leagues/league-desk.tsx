import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Key } from "../../../protocol/keys/key.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { usePreviewedChange } from "../../shared/changes/preview.js";
import { useTopic } from "../../shared/live/hooks.js";
import { Currency } from "../../shared/money/amounts.js";
import { Problem } from "../../shared/ui/forms/form.js";
import { leagueText } from "../../shared/ui/league-words.js";
import { Link, Tabs, usePath } from "../../shared/ui/route.js";
import { LeagueFiles } from "./files/league-files.js";
import { HistoryTab } from "./history/history.js";
import { MoneyTab } from "./money/money.js";
import { NightTab } from "./night/night.js";
import type { Office } from "./office.js";
import { PhonesTab } from "./phones/phones.js";
import { PotsTab } from "./pots/pots.js";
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
  const part = isTreasurer && asked !== "pots" ? "money" : asked;
  const [changes, setChanges] = useState(0);
  const reload = (): void => setChanges((count) => count + 1);
  const version = `${useTopic(`league:${id}`).view?.standings.version} ${changes}`;
  const home = `/desk/leagues/${id}`;
  const { answer: league, error } = useAnswer("GET /leagues/{id}", { id }, version);
  const money = useAnswer("GET /leagues/{id}/money", { id }, version);
  const pots = useAnswer("GET /leagues/{id}/pots", { id }, version);
  const links = useAnswer("GET /leagues/{id}/bowler-links", isTreasurer ? null : { id }, `${changes} ${part}`);
  const { change, preview } = usePreviewedChange(reload);
  if (!league) return <Problem message={error?.message} />;

  const office = { league, own, id, home, version, change, reload };
  const isMoney = part === "money" || part === "pots";
  const tabs = isTreasurer ? [] : TABS.map(([name, words]) => [name, words] as const);
  // A league that uses none of these finds the way in under Season.
  if (isTreasurer || money.answer?.inUse || part === "money") tabs.push(["money", "Money"]);
  if (isTreasurer || pots.answer?.weeks.length || part === "pots") tabs.push(["pots", "Pots"]);
  if (links.answer?.bowlers.some(({ link }) => link !== "none") || part === "phones") tabs.push(["phones", "Phones"]);

  function content(): JSX.Element {
    if (part === "phones")
      return links.answer ? (
        <PhonesTab office={office} links={links.answer} />
      ) : (
        <Problem message={links.error?.message} />
      );
    const [, , Tab] = TABS.find(([name]) => name === part) ?? TABS[0]!;
    if (!isMoney) return <Tab office={office} />;
    if (!money.answer || !pots.answer) return <Problem message={(money.error ?? pots.error)?.message} />;
    return (
      <Currency.Provider value={money.answer.currency}>
        {part === "money" ? (
          <MoneyTab office={office} terms={money.answer} />
        ) : (
          <PotsTab office={office} tonight={pots.answer.tonight} />
        )}
      </Currency.Provider>
    );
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
      <Tabs label="League" base={home} tabs={tabs} current={part} />
      {league.locked && !isMoney && (
        <p class="panel">
          This season is locked, so nothing in it can change. Unlock it under <Link to={`${home}/season`}>Season</Link>.
        </p>
      )}
      {content()}
      {preview}
    </>
  );
}
