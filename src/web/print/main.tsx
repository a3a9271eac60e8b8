import { render, type VNode } from "preact";
import { api, type ApiError } from "../shared/api/client.js";
import { chooseKey, heldKeys, isDirectorOf, isOfficerOf, takeKeyFromLink } from "../shared/api/key.js";
import { askedWeek } from "../shared/ui/week-picker.js";
import { cardSheet } from "./cards.js";
import { finalAverages } from "./final-averages.js";
import { finalReport } from "./final-report.js";
import { leaguePotsSheet, moneySheet, squadPotsSheet } from "./money.js";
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

/** A4 is 210 mm wide. */
const PAPER_WIDTH_PX = 794;

const ADDRESS = /^\/print\/(leagues|tournaments)\/([\w.-]+)\/(\w+)(?:\/([\w-]+))?\/?$/;
const LEAGUE_SHEETS = ["standings", "recap", ...Object.keys(OF_A_SEASON)];
const TOURNAMENT_SHEETS = ["results", "payout", "squad"];

/** Paper does not change, so each sheet is read once and drawn once. */
async function page(newCodes: boolean): Promise<VNode> {
  const query = new URLSearchParams(location.search);
  const [, owners, id = "", kind = "", report] = ADDRESS.exec(location.pathname) ?? [];
  // A device may hold the keys of several leagues and tournaments.
  const fits = owners === "leagues" ? isOfficerOf : isDirectorOf;
  chooseKey(heldKeys().find(({ about }) => about && fits(about, id)));

  if (owners === "tournaments") {
    const squadId = query.get("squad");
    if (kind === "pots" && report && squadId) return squadPotsSheet(id, squadId, report);
    if (TOURNAMENT_SHEETS.includes(kind)) return tournamentSheet(id, kind, query);
  } else {
    if (kind === "money" && report) return moneySheet(id, report, askedWeek());
    if (kind === "pots" && report) return leaguePotsSheet(id, report, askedWeek());
    if (kind === "cards") return cardSheet(id);
    if (LEAGUE_SHEETS.includes(kind)) return leagueSheet(id, kind, query.get("blank") === "true", newCodes);
  }
  throw new Error("There is no such sheet.");
}

async function leagueSheet(id: string, kind: string, blank: boolean, newCodes: boolean): Promise<VNode> {
  const [league, centre] = await Promise.all([api("GET /leagues/{id}", { id }), api("GET /centre", {})]);
  const ofSeason = OF_A_SEASON[kind];
  const isBlankRecap = kind === "recap" && blank;
  const week = askedWeek() ?? (isBlankRecap ? league.nextWeek : league.week);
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
        showing={isBlankRecap ? "blank" : kind}
        onPrint={lacksCodes ? printWithNewCodes : async () => print()}
      />
      <main class="paper">{sheet}</main>
    </>
  );
}

const failure = (error: Error): VNode => (
  <main class="no-sheet">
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

/** The style sheet shrinks the paper by this, on a screen that is narrower. */
function fitPaper(): void {
  const { clientWidth, style } = document.documentElement;
  style.setProperty("--fit", String(Math.min(1, clientWidth / PAPER_WIDTH_PX)));
}

fitPaper();
addEventListener("resize", fitPaper);
takeKeyFromLink();
void page(false)
  .catch(failure)
  .then((content) => render(content, document.body));
