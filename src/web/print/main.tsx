import { render, type VNode } from "preact";
import { api, type ApiError } from "../shared/api/client.js";
import { cardSheet } from "./cards.js";
import { finalAverages } from "./final-averages.js";
import { finalReport } from "./final-report.js";
import { moneySheet, squadPotsSheet } from "./money.js";
import { recaps } from "./recaps.js";
import { seasonSchedule } from "./schedule.js";
import { standingSheet } from "./standing-sheet.js";
import { Toolbar } from "./toolbar.js";
import { tournamentSheet } from "./tournaments/sheet.js";
import "./print.css";

const OF_A_SEASON: Record<string, { title: string; draw: typeof finalReport } | undefined> = {
  final: { title: "final report", draw: finalReport },
  schedule: { title: "schedule", draw: seasonSchedule },
  averages: { title: "final averages", draw: finalAverages },
};

/** Paper does not change, so each sheet is read once and drawn once. */
async function page(newCodes: boolean): Promise<VNode> {
  const query = new URLSearchParams(location.search);
  const [, tournamentId, name] =
    /^\/print\/tournaments\/([\w.-]+)\/(results|payout|squad)\/?$/.exec(location.pathname) ?? [];
  if (tournamentId) return tournamentSheet(tournamentId, name!, query);

  const [, leagueId, section, report] =
    /^\/print\/leagues\/([\w.-]+)\/(money|pots)\/([\w-]+)\/?$/.exec(location.pathname) ?? [];
  if (leagueId) return moneySheet(leagueId, section!, report!, Number(query.get("week")) || undefined);
  const [, hostId, ofSquad] = /^\/print\/tournaments\/([\w.-]+)\/pots\/([\w-]+)\/?$/.exec(location.pathname) ?? [];
  if (hostId && query.get("squad")) return squadPotsSheet(hostId, query.get("squad")!, ofSquad!);

  const [, id, kind] =
    /^\/print\/leagues\/([\w.-]+)\/(standings|recap|final|schedule|averages|cards)\/?$/.exec(location.pathname) ?? [];
  if (!id) throw new Error("There is no such sheet.");
  if (kind === "cards") return cardSheet(id);
  const [league, centre] = await Promise.all([api("GET /leagues/{id}", { id }), api("GET /centre", {})]);
  const ofSeason = OF_A_SEASON[kind!];
  const blank = query.get("blank") === "true";
  const week = Number(query.get("week")) || (kind === "recap" && blank ? league.nextWeek : league.week);
  const { sheet, lacksCodes } =
    kind === "recap"
      ? await recaps(league, week, blank, newCodes)
      : { sheet: await (ofSeason?.draw ?? standingSheet)(league, centre.name, week), lacksCodes: false };

  // A browser offers the title as the name of the PDF.
  document.title = ofSeason ? `${league.name}, ${ofSeason.title}` : `${league.name}, week ${week} ${kind}`;
  return (
    <>
      <Toolbar
        league={league}
        week={week}
        byWeek={!ofSeason}
        showing={kind === "recap" && blank ? "blank" : (kind ?? "")}
        onPrint={lacksCodes ? printWithNewCodes : async () => print()}
      />
      <main class="paper">{sheet}</main>
    </>
  );
}

const failure = (error: Error): VNode => (
  <main class="paper">
    <h1>{(error as ApiError).status === 401 ? "This sheet is private. Open it from the desk." : error.message}</h1>
    <a href="/">Lanes and leagues</a>
  </main>
);

async function printWithNewCodes(): Promise<void> {
  try {
    render(await page(true), document.body);
    await Promise.all(Array.from(document.images, (image) => image.decode()));
    print();
  } catch (error) {
    render(failure(error as Error), document.body);
  }
}

void page(false)
  .catch(failure)
  .then((content) => render(content, document.body));
