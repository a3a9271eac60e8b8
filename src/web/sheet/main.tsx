import { render, type VNode } from "preact";
import "../shared/ui/theme.css";
import { dotted } from "../../protocol/sharing/words.js";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { disciplines } from "../../protocol/sport.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useAnswer } from "../shared/api/use-answer.js";
import { useTopic } from "../shared/live/hooks.js";
import { OfflineNotice } from "../shared/live/offline-notice.js";
import { ShareGame, ShareMatch } from "../shared/share/buttons.js";
import { ChanceChart } from "../shared/sheet/chance-chart.js";
import { Outcome } from "../shared/sheet/outcome.js";
import { lanesText } from "../shared/sheet/reading.js";
import { isOver, tookPart } from "../shared/sheet/result.js";
import { billingText, leaderboardPath } from "../shared/sheet/tournament.js";
import { Masthead } from "../shared/ui/masthead.js";
import { CentreLogo } from "../shared/ui/tv/signs.js";
import { useTitle } from "../shared/ui/use-title.js";
import { Games } from "./games.js";
import "./sheet.css";

function Letterhead({ sheet }: { sheet: Sheet }): VNode {
  const { id, match, tournament, lanes, discipline } = sheet;
  const centre = usePolled("GET /centre", {});
  const opened = useAnswer("GET /sheets/{id}/history", { id }).answer?.[0]?.at;
  const day =
    opened &&
    centre &&
    new Date(opened).toLocaleDateString(undefined, { dateStyle: "full", timeZone: centre.timeZone });
  const occasion = match ? `${match.league}, week ${match.week}` : disciplines[discipline].title;
  useTitle(["Score sheet", day].filter(Boolean).join(", "));
  return (
    <div class="letterhead">
      <div>
        <h1>{centre && centre.name !== "Pindeck" ? centre.name : "Score sheet"}</h1>
        <p class="muted">{dotted(day, lanesText(lanes), tournament ? billingText(tournament) : occasion)}</p>
      </div>
      {centre?.logo && <CentreLogo logo={centre.logo} />}
    </div>
  );
}

function SheetPage({ id }: { id: string }): VNode {
  const { view: sheet, error } = useTopic(`sheet:${id}`);
  if (!sheet) return <h1>{error?.message ?? "Loading…"}</h1>;
  return (
    <>
      <Letterhead sheet={sheet} />
      {isOver(sheet) ? (
        <Outcome sheet={sheet} />
      ) : (
        <p class="panel">{sheet.status === "open" ? "Still being bowled." : "Bowling stopped before the end."}</p>
      )}
      {sheet.lines.some(tookPart) && (
        <div class="row sharing">
          <ShareGame on={sheet.id} />
          {sheet.matchId && !sheet.match?.bankedOn && <ShareMatch matchId={sheet.matchId} />}
          {sheet.tournament && (
            <a class="button" href={leaderboardPath(sheet.tournament)}>
              Leaderboard
            </a>
          )}
        </div>
      )}
      <ChanceChart sheet={sheet} />
      <Games sheet={sheet} />
    </>
  );
}

render(
  <>
    <Masthead>
      <button type="button" class="primary" onClick={() => print()}>
        Print or save
      </button>
    </Masthead>
    <main class="page stack take-home">
      <SheetPage id={location.pathname.split("/")[2] ?? ""} />
    </main>
    <OfflineNotice />
  </>,
  document.body,
);
