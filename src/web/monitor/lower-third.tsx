import type { VNode } from "preact";
import type { Sheet, Up } from "../../protocol/sheets/sheet.js";
import { PinDeck } from "../shared/sheet/pin-deck.js";
import { bowlerUp, gameOnShow, rackOf, seriesOf } from "../shared/sheet/reading.js";
import { situation } from "../shared/sheet/situation.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { Celebration } from "./celebration.js";
import { LaneCode } from "./lane-code.js";

/** Under the scores: who is up and at what pins, how the match stands, and the code for phones. */
export function LowerThird({ sheet, lanes }: { sheet: Sheet; lanes: number[] }): VNode {
  const { match } = sheet;
  const [left, right] = lanes.map((lane) => {
    const up = sheet.up.find((turn) => turn.lane === lane);
    return (
      <div key={lane} class="turn">
        {up ? <UpNow sheet={sheet} up={up} /> : <NobodyUp sheet={sheet} lane={lane} />}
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
            text={match.provisional ? "* Handicap is provisional" : `${match.league} · Week ${match.week}`}
          />
          <Fit class="headline" text={situation(sheet, match)} />
        </div>
      )}
      {right}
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
      <Caption over={where.filter(Boolean).join(" · ")} headline={bowlerUp(sheet, up)} />
    </>
  );
}

function NobodyUp({ sheet, lane }: { sheet: Sheet; lane: number }): VNode {
  if (sheet.status === "open")
    return <Caption over={`Lane ${lane}`} headline={sheet.match ? "Waiting for the other lane" : "Nobody is up"} />;
  if (sheet.match) return <Caption over={`Lane ${lane}`} headline="Match over" />;

  const best = Math.max(...sheet.lines.map(seriesOf));
  const winners = sheet.lines.filter((line) => seriesOf(line) === best).map((line) => line.name);
  const over = `Final · High ${sheet.lines[0]?.games.length === 1 ? "game" : "series"} ${best}`;
  return <Caption over={over} headline={winners.length > 2 ? `A tie of ${winners.length}` : winners.join(" and ")} />;
}

function Caption({ over, headline }: { over: string; headline: string }): VNode {
  return (
    <div class="caption">
      <Fit class="eyebrow" text={over} />
      <Fit class="headline" text={headline} />
    </div>
  );
}
