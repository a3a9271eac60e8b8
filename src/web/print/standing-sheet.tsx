import type { VNode } from "preact";
import type { League } from "../../protocol/leagues/league.js";
import type { Standings } from "../../protocol/leagues/standings.js";
import { api } from "../shared/api/client.js";
import { dateText } from "../shared/sheet/reading.js";
import { HighScores } from "./high-scores.js";
import { Letterhead, Notes } from "./parts.js";
import { NextLanes, Results } from "./results.js";
import { Rosters } from "./rosters.js";
import { TeamTable } from "./team-table.js";

/** What a reader must know before trusting the points. */
function caveats({ unfinished, provisional, week, status }: Standings): string[] {
  const open = unfinished
    .filter((match) => status !== "upcoming" || match.week < week)
    .map((match) => `${match.teams.join(" v ")} (week ${match.week}${match.postponed ? ", postponed" : ""})`);
  const listed = open.length > 6 ? `${open.length} matches` : open.join("; ");
  return [
    status === "upcoming" ? `Week ${week} has not been bowled yet.` : "",
    open.length > 0 ? `Points are still to come from ${listed}.` : "",
    provisional ? "Some handicaps are provisional, until new bowlers finish their first night." : "",
  ].filter(Boolean);
}

export async function standingSheet(league: League, week: number): Promise<VNode> {
  const { id } = league;
  const [standings, matches, highs] = await Promise.all([
    api("GET /leagues/{id}/standings", { id, query: { week } }),
    api("GET /leagues/{id}/matches", { id, query: { week } }),
    api("GET /leagues/{id}/highs", { id, query: { week } }),
  ]);
  const { part, yearToDate, status } = standings;
  const bowled = status !== "upcoming";
  const nextWeek = bowled ? week + 1 : week;
  const next = nextWeek > league.weeks ? [] : await api("GET /leagues/{id}/matches", { id, query: { week: nextWeek } });
  const handicap = league.rules.handicap !== null;
  const bests = [
    { title: `Week ${week}'s best`, ...highs.week },
    { title: "The season's best", ...highs.season },
  ].filter(({ bowlers }) => bowlers.scratchGame.length > 0);

  return (
    <>
      <Letterhead league={league.name} title="Standing sheet">
        <b>
          Week {week} of {league.weeks}
        </b>
        {dateText(standings.date, { dateStyle: "full" })}
      </Letterhead>
      {caveats(standings).length > 0 && <p class="caveat">{caveats(standings).join(" ")}</p>}
      <TeamTable
        title={part ? `Standings, weeks ${part.fromWeek} to ${part.toWeek}` : "Standings"}
        teams={standings.teams}
      />
      {yearToDate && part?.number !== 1 && <TeamTable title="Year to date" teams={yearToDate} />}
      <Notes notes={standings.notes} />
      {bowled && (
        <section>
          <h2>Week {week}'s results</h2>
          <Results matches={matches} games={league.gamesPerMatch} />
        </section>
      )}
      {nextWeek <= league.weeks && (
        <section class="whole">
          <h2>
            Lanes for week {nextWeek}
            {next[0] && `, ${dateText(next[0].date, { month: "long", day: "numeric" })}`}
          </h2>
          <NextLanes matches={next} />
          {next.length === 0 && (
            <p>{league.positionRounds.includes(nextWeek) ? "A position round. " : ""}The pairings are not yet set.</p>
          )}
        </section>
      )}
      {bests.map(({ title, teams, bowlers }) => (
        <section class="whole">
          <h2>{title}</h2>
          <HighScores whose="Team" lists={teams} handicap={handicap} />
          <HighScores whose="Bowler" lists={bowlers} handicap={handicap} />
        </section>
      ))}
      <Rosters standings={standings} matches={matches} games={league.gamesPerMatch} />
    </>
  );
}
