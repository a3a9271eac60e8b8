import type { VNode } from "preact";
import { disciplines } from "../../protocol/sport.js";
import { crossesLanes, roundText } from "../shared/sheet/reading.js";
import { verdictOf } from "../shared/sheet/result.js";
import { billingText } from "../shared/sheet/tournament.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { CentreLogo } from "../shared/ui/tv/signs.js";
import { Band } from "./band.js";
import type { Showing } from "./layout.js";
import { SheetCode } from "./phone-code.js";
import { Podium } from "./podium.js";
import { Recap } from "./recap.js";
import { useChampion } from "./use-champion.js";
import "./result-screen.css";

const BAND_HEIGHT = 6.2;

/** What stays up over a finished sheet: a recap or a party's podium, and the code to take it home. */
export function ResultScreen({ sheet, lanes, half, height, logo }: Showing): VNode {
  const { match, tournament } = sheet;
  const hasRecap = crossesLanes(sheet);
  const champion = useChampion(sheet);
  const footer = hasRecap ? 11 : 16;
  const title = match ? `${match.league} · ${roundText(match)}` : disciplines[sheet.discipline].title;
  return (
    <div class={`screen result${half ? " half" : ""}`} style={{ "--footer": `${footer}rem` }}>
      <Band lanes={lanes}>
        <Fit class="band-title" text={tournament ? billingText(tournament) : title} />
        {!tournament && <p class="game-count">{match?.bankedOn ? "Pre-bowl" : "Final"}</p>}
      </Band>
      {hasRecap ? <Recap sheet={sheet} half={half} height={height - BAND_HEIGHT - footer} /> : <Podium sheet={sheet} />}
      <div class="lower-third">
        <Fit class="headline" text={champion ? `Champion: ${champion}` : verdictOf(sheet)} />
        {logo && <CentreLogo logo={logo} />}
        <SheetCode id={sheet.id} />
      </div>
    </div>
  );
}
