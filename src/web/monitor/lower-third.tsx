import type { VNode } from "preact";
import { dotted } from "../../protocol/sharing/words.js";
import type { Sheet, Up } from "../../protocol/sheets/sheet.js";
import { PinDeck } from "../shared/sheet/pin-deck.js";
import { bowlerUp, crossesLanes, gameOnShow, rackOf, roundText, stakeText } from "../shared/sheet/reading.js";
import { verdictOf } from "../shared/sheet/result.js";
import { situation } from "../shared/sheet/situation.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { CentreLogo } from "../shared/ui/tv/signs.js";
import { Celebration } from "./celebration.js";
import { LaneCode } from "./phone-code.js";

interface LowerThirdProps {
  sheet: Sheet;
  lanes: number[];
  logo: string | null;
  inPractice: boolean;
}

/** Under the scores: who is up and at what pins, how the match stands, and the code for phones. */
export function LowerThird({ sheet, lanes, logo, inPractice }: LowerThirdProps): VNode {
  const { match } = sheet;
  const [left, right] = lanes.map((lane) => {
    const up = sheet.up.find((turn) => turn.lane === lane);
    return (
      <div key={lane} class="turn">
        {!up && <NobodyUp sheet={sheet} lane={lane} />}
        {up && inPractice && <Caption over={`First up on ${lane}`} headline={bowlerUp(sheet, up)} />}
        {up && !inPractice && <UpNow sheet={sheet} up={up} />}
        <Celebration sheet={sheet} lane={lane} />
      </div>
    );
  });
  return (
    <div class="lower-third">
      {left}
      {match && (
        <div class={match.needs ? "caption situation tense" : "caption situation"}>
          <Fit
            class="eyebrow"
            text={
              match.provisional
                ? "* Handicap is provisional"
                : `${match.bestScores ? `Best ${match.bestScores} count` : match.league} · ${roundText(match)}`
            }
          />
          <Fit class="headline" text={inPractice ? "Scoring starts after practice" : situation(sheet, match)} />
        </div>
      )}
      {right}
      {logo && <CentreLogo logo={logo} />}
      <LaneCode lane={lanes[0]!} />
    </div>
  );
}

function UpNow({ sheet, up }: { sheet: Sheet; up: Up }): VNode {
  const rack = rackOf(sheet, up);
  const where = [
    sheet.lanes.length > 1 ? `Up on ${up.lane}` : "Up now",
    up.game !== gameOnShow(sheet) && `Game ${up.game}`,
    `Frame ${up.frame}`,
    `Ball ${up.ball}`,
  ];
  return (
    <>
      {rack ? (
        <PinDeck discipline={sheet.discipline} standing={rack} />
      ) : (
        <p class="pins-left">
          {Math.max(...up.legal)} <small>standing</small>
        </p>
      )}
      <Caption over={dotted(...where)} headline={bowlerUp(sheet, up)} under={stakeText(up)} />
    </>
  );
}

function NobodyUp({ sheet, lane }: { sheet: Sheet; lane: number }): VNode {
  if (sheet.status === "open")
    return (
      <Caption over={`Lane ${lane}`} headline={crossesLanes(sheet) ? "Waiting for the other lane" : "Nobody is up"} />
    );
  if (sheet.match) return <Caption over={`Lane ${lane}`} headline={sheet.match.bankedOn ? "Finished" : "Match over"} />;
  if (sheet.tournament) return <Caption over={`Lane ${lane}`} headline={verdictOf(sheet)} />;
  return <Caption over="Final" headline={verdictOf(sheet)} />;
}

function Caption({ over, headline, under }: { over: string; headline: string; under?: string }): VNode {
  return (
    <div class={under ? "caption with-stake" : "caption"}>
      <Fit class="eyebrow" text={over} />
      <Fit class="headline" text={headline} />
      {under && <Fit class="stake" text={under} />}
    </div>
  );
}
