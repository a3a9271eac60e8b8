import type { VNode } from "preact";
import type { League } from "../../protocol/leagues/league.js";
import type { Standings } from "../../protocol/leagues/standings.js";
import { hasHandicap, sharesALine } from "../../protocol/sport.js";
import { api } from "../shared/api/client.js";
import { dateText } from "../shared/sheet/reading.js";
import { groupText, honourText, WEEK_KINDS } from "../shared/ui/league-words.js";
import { HighScores, Placings } from "./high-scores.js";
import { Letterhead, Notes, partText } from "./parts.js";
import { NextLanes, PlayOffResults, Results } from "./results.js";
import { Crews, Rosters } from "./rosters.js";
import { LaterPart, TeamTable, TeamTables } from "./team-table.js";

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

export async function standingSheet(league: League, centre: string, week: number): Promise<VNode> {
  const { id } = league;
  const [standings, matches, highs, honours, playOffs] = await Promise.all([
    api("GET /leagues/{id}/standings", { id, query: { week } }),
    api("GET /leagues/{id}/matches", { id, query: { week } }),
    api("GET /leagues/{id}/highs", { id, query: { week } }),
    api("GET /leagues/{id}/honours", { id, query: { week } }),
    api("GET /leagues/{id}/play-offs", { id }),
  ]);
  const { part, yearToDate, status } = standings;
  const bowled = status !== "upcoming";
  const nextWeek = bowled ? week + 1 : week;
  const next = nextWeek > league.weeks ? [] : await api("GET /leagues/{id}/matches", { id, query: { week: nextWeek } });
  const handicap = hasHandicap(league.rules);
  const bests = [
    { title: `Week ${week}'s best`, ...highs.week },
    { title: "The season's best", ...highs.season },
  ].filter(({ teams, bowlers }) => teams.scratchGame.length + bowlers.scratchGame.length > 0);
  const averages = highs.averages.filter(({ bowlers }) => bowlers.length > 0);
  const nextKind = league.specialWeeks.find((one) => one.week === nextWeek)?.kind;
  const hasPlayOffs = playOffs.meetings.some((meeting) => meeting.week !== null && meeting.week <= week);

  return (
    <>
      <Letterhead league={league} centre={centre} title="Standing sheet">
        <b>
          Week {week} of {league.weeks}
        </b>
        {dateText(standings.date, { dateStyle: "full" })}
      </Letterhead>
      {caveats(standings).length > 0 && <p class="caveat">{caveats(standings).join(" ")}</p>}
      {league.note && <p class="caveat note">{league.note}</p>}
      {hasPlayOffs && <PlayOffResults playOffs={playOffs} />}
      <TeamTables title={part ? partText(part, league) : "Standings"} teams={standings.teams} />
      {part && part.number > 1 && <LaterPart />}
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
            {nextKind && ` (${WEEK_KINDS[nextKind]})`}
            {next[0] && `, ${dateText(next[0].date, { month: "long", day: "numeric" })}`}
          </h2>
          <NextLanes matches={next} />
          {next.length === 0 && (
            <p>{league.positionRounds.includes(nextWeek) ? "A position round. " : ""}The pairings are not yet set.</p>
          )}
        </section>
      )}
      {bests.map(({ title, teams, bowlers, groups }) => (
        <section class={groups.length > 0 ? undefined : "whole"}>
          <h2>{title}</h2>
          <HighScores whose="Team" lists={teams} handicap={handicap} />
          {groups.length === 0 && !sharesALine(league.rules) && (
            <HighScores whose="Bowler" lists={bowlers} handicap={handicap} />
          )}
          {groups
            .filter((one) => one.bowlers.scratchGame.length > 0)
            .map(({ group, bowlers: own }) => (
              <HighScores whose={`${groupText(group, groups)}:`} lists={own} handicap={handicap} />
            ))}
        </section>
      ))}
      {averages.length > 0 && (
        <div class="fours whole">
          {averages.map(({ group, bowlers }) => (
            <Placings
              title={highs.averages.length > 1 ? `${groupText(group, highs.averages)}: high average` : "High average"}
              placings={bowlers.map((bowler) => ({ ...bowler, score: bowler.score.toFixed(2) }))}
            />
          ))}
        </div>
      )}
      {honours.length > 0 && (
        <section>
          <h2>Honour scores and awards of week {week}</h2>
          <ul class="twos honours">
            {honours.map((honour) => (
              <li>
                {honourText(honour)}: <bdi>{honour.name}</bdi>, <b>{honour.score}</b>
              </li>
            ))}
          </ul>
        </section>
      )}
      {sharesALine(league.rules) ? (
        <Crews standings={standings} />
      ) : (
        <Rosters standings={standings} matches={matches} games={league.gamesPerMatch} />
      )}
    </>
  );
}
