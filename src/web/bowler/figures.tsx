import type { VNode } from "preact";
import type { Best, Study, StudyFigures } from "../../protocol/bowlers/study.js";
import { counted, disciplines } from "../../protocol/sport.js";
import { dateText } from "../shared/sheet/reading.js";
import { rateText } from "./percent.js";
import { cautionText, leagueName } from "./words.js";

const ENOUGH_GAMES = 9;

function Figure({ label, value, working }: { label: string; value: string | number | null; working: string[] }): VNode {
  return (
    <div class="panel figure">
      <dt class="eyebrow">{label}</dt>
      <dd>
        <b>{value ?? "–"}</b>
        {working.map((line) => (
          <bdi class="muted">{line}</bdi>
        ))}
      </dd>
    </div>
  );
}

function Rate({ label, rate }: { label: string; rate: StudyFigures["strikes"] }): VNode {
  return <Figure label={label} value={rateText(rate)} working={[`${rate.made} of ${rate.chances}`]} />;
}

/** The average and the personal bests. */
export function Headline({ study, figures }: { study: Study; figures: StudyFigures }): VNode {
  const { games, pins, average, bests } = figures;
  const occasion = ({ date, leagueId, tournament }: Best): string[] => [
    dateText(date),
    tournament?.name ?? leagueName(study, leagueId),
  ];
  return (
    <dl class="figures headline">
      <Figure label="Average" value={average} working={[`${pins} pins in ${counted(games, "game")}`]} />
      {bests.game && <Figure label="High game" value={bests.game.score} working={occasion(bests.game)} />}
      {bests.series.map((best) => (
        <Figure
          label={bests.series.length > 1 ? `High series of ${best.totals.length}` : "High series"}
          value={best.score}
          working={[best.totals.join(" + "), ...occasion(best)]}
        />
      ))}
      {bests.strikes && (
        <Figure label="Strikes in a row" value={bests.strikes.score} working={occasion(bests.strikes)} />
      )}
    </dl>
  );
}

export function BallByBall({ figures }: { figures: StudyFigures }): VNode | null {
  const { games, gamesWithBalls, cleanGames, firstBallAverage, discipline } = figures;
  if (firstBallAverage === null) return null;
  const sample = gamesWithBalls < games ? `${gamesWithBalls} of ${games} games` : counted(games, "game");
  return (
    <section>
      <h2>Ball by ball</h2>
      <p class="muted">
        From {sample}.{gamesWithBalls < games && " The others have only a total."}
        {cautionText(gamesWithBalls, ENOUGH_GAMES)}
      </p>
      <dl class="figures">
        <Rate label="Strikes" rate={figures.strikes} />
        <Rate label="Spares" rate={figures.spares} />
        <Rate label="Single pins" rate={figures.singlePins} />
        {disciplines[discipline].splits && <Rate label="Splits made" rate={figures.splits} />}
        <Figure label="First ball" value={firstBallAverage.toFixed(2)} working={["At a fresh rack"]} />
        <Figure label="Clean games" value={cleanGames} working={["No open frame"]} />
      </dl>
    </section>
  );
}
