import type { VNode } from "preact";
import type { Statistics } from "../../protocol/bowlers/bowler.js";
import { disciplines } from "../../protocol/sport.js";
import { percentText } from "./percent.js";

function Figure({ label, value, working }: { label: string; value: string | number | null; working?: string }): VNode {
  return (
    <div class="panel figure">
      <dt class="eyebrow">{label}</dt>
      <dd>
        <b>{value ?? "–"}</b> <span class="muted">{working}</span>
      </dd>
    </div>
  );
}

function Rate({ label, rate: { made, chances } }: { label: string; rate: Statistics["strikes"] }): VNode {
  const percent = chances > 0 ? percentText(made, chances) : null;
  return <Figure label={label} value={percent} working={`${made} of ${chances}`} />;
}

export function Figures({ statistics }: { statistics: Statistics }): VNode {
  const { games, pins, average, highGame, cleanGames, firstBallAverage, discipline } = statistics;
  return (
    <dl class="figures">
      <Figure label="Average" value={average} working={`${pins} pins in ${games} ${games === 1 ? "game" : "games"}`} />
      <Figure label="High game" value={highGame} />
      {firstBallAverage !== null && (
        <>
          <Figure label="Clean games" value={cleanGames} working="No open frame" />
          <Figure label="First ball" value={firstBallAverage.toFixed(2)} working="At a fresh rack" />
          <Rate label="Strikes" rate={statistics.strikes} />
          <Rate label="Spares" rate={statistics.spares} />
          <Rate label="Single pins" rate={statistics.singlePins} />
          {disciplines[discipline].splits && <Rate label="Splits made" rate={statistics.splits} />}
        </>
      )}
    </dl>
  );
}
