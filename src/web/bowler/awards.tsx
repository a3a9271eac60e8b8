import type { VNode } from "preact";
import type { Award, Study } from "../../protocol/bowlers/study.js";
import { useAnswer } from "../shared/api/use-answer.js";
import { dateText } from "../shared/sheet/reading.js";
import { prizePlacesOf } from "./prize-places.js";
import { useShortened } from "./use-shortened.js";
import { leagueName, leagueTitle } from "./words.js";

const FEW = 5;

interface AwardsProps {
  study: Study;
  awards: Award[];
  /** The one league whose prize lists are read, since they need its whole season. */
  leagueId: string | undefined;
  cause: unknown;
}

export function Awards({ study, awards, leagueId, cause }: AwardsProps): VNode | null {
  const [shown, showAll] = useShortened(awards, FEW, "awards");
  const report = useAnswer("GET /leagues/{id}/report", leagueId ? { id: leagueId } : null, cause).answer;
  const league = useAnswer("GET /leagues/{id}", leagueId ? { id: leagueId } : null).answer;
  const places = report && league ? prizePlacesOf(report, league.rules, study.id) : [];
  if (awards.length === 0 && places.length === 0) return null;
  return (
    <section class="panel">
      <h2>Awards</h2>
      <ul class="awards">
        {places.map(({ title, score }) => (
          <li>
            <span>
              {title}{" "}
              <small>
                {report?.complete ? "Final" : "So far"} · <bdi>{leagueId && leagueTitle(study, leagueId)}</bdi>
              </small>
            </span>
            <b>{score}</b>
          </li>
        ))}
        {shown.map(({ name, honour, leagueId, date, game, score }) => (
          <li class={honour ? "honour" : ""}>
            <span>
              <bdi>{name}</bdi>{" "}
              <small>
                {dateText(date)} · {game === null ? "Series" : `Game ${game}`} ·{" "}
                <bdi>{leagueName(study, leagueId)}</bdi>
              </small>
            </span>
            <b>{score}</b>
          </li>
        ))}
      </ul>
      {showAll}
    </section>
  );
}
