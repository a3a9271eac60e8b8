import type { VNode } from "preact";
import type { GameFilter } from "../../protocol/bowlers/game-filter.js";
import type { Study, StudyFigures } from "../../protocol/bowlers/study.js";
import { Awards } from "./awards.js";
import { ByGame } from "./by-game.js";
import { BallByBall, Headline } from "./figures.js";
import { HeadToHead } from "./head-to-head.js";
import { LeftAndRight } from "./lanes.js";
import { ByLeague, BySeason } from "./leagues.js";
import { ScoreChart } from "./score-chart.js";
import { SpareShooting } from "./spares.js";
import { TrendChart } from "./trend-chart.js";

/** Each section draws nothing when it has nothing to show. */
export function Sections({
  study,
  figures,
  filter,
}: {
  study: Study;
  figures: StudyFigures;
  filter: GameFilter;
}): VNode {
  const { byLeague, spareShooting } = figures;
  const prizesIn = filter.last === undefined ? byLeague[0]?.id : undefined;
  return (
    <>
      <Headline study={study} figures={figures} />
      <ScoreChart scores={figures.scores} />
      <BallByBall figures={figures} />
      <div class="studies">
        <TrendChart study={study} trend={figures.trend} />
        <ByGame byGame={figures.byGame} />
        <LeftAndRight lanes={figures.lanes} />
        {spareShooting && <SpareShooting figures={figures} spares={spareShooting} />}
        <HeadToHead meetings={figures.headToHead} />
        <Awards study={study} awards={figures.awards} leagueId={prizesIn} cause={figures.pins} />
        <ByLeague study={study} byLeague={byLeague} />
        <BySeason bySeason={figures.bySeason} />
      </div>
    </>
  );
}
