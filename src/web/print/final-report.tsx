import type { VNode } from "preact";
import type { League } from "../../protocol/leagues/league.js";
import type { FinalReport } from "../../protocol/leagues/standings.js";
import { hasHandicap, sharesALine } from "../../protocol/sport.js";
import { api } from "../shared/api/client.js";
import { dateText } from "../shared/sheet/reading.js";
import { groupText } from "../shared/ui/league-words.js";
import { HighScores, Placings } from "./high-scores.js";
import { Letterhead, Notes, partText } from "./parts.js";
import { PlayOffResults } from "./results.js";
import { LaterPart, TeamTables } from "./team-table.js";

function Awards({
  group,
  all,
  handicap,
}: {
  group: FinalReport["groups"][number];
  all: unknown[];
  handicap: boolean;
}): VNode {
  const averages = group.highAverage.map(({ place, name, score, games }) => ({
    place,
    name: `${name} (${games} games)`,
    score: score.toFixed(2),
  }));
  const gains = group.mostImproved.map(({ place, name, score, from }) => ({
    place,
    name: `${name} (from ${from})`,
    score: `${score > 0 ? "+" : ""}${score.toFixed(2)}`,
  }));
  return (
    <section class="whole">
      <h2>Bowlers' awards{(group.group || all.length > 1) && `: ${groupText(group.group, all)}`}</h2>
      <div class="twos">
        <Placings title="High average" placings={averages} />
        <Placings title="Most improved" placings={gains} />
      </div>
      <HighScores whose="High" lists={group.highs} handicap={handicap} />
    </section>
  );
}

export async function finalReport(league: League, centre: string): Promise<VNode> {
  const report = await api("GET /leagues/{id}/report", { id: league.id });
  const handicap = hasHandicap(league.rules);
  const isOneTable = report.parts.length === 0 && report.playOffs.format === null;
  const onlyTitle = report.complete ? "Final standings" : "Standings";
  return (
    <>
      <Letterhead league={league} centre={centre} title="Final report">
        <b>{league.weeks} weeks</b>
        from {dateText(league.startDate, { dateStyle: "long" })}
      </Letterhead>
      {!report.complete && (
        <p class="caveat">The season is not over. This is how it stands after week {report.week}.</p>
      )}
      {(report.playOffs.champion || report.playOffs.seeded) && <PlayOffResults playOffs={report.playOffs} />}
      <TeamTables title={isOneTable ? onlyTitle : "The regular season"} teams={report.teams} />
      <Notes notes={report.notes} />
      {report.parts.map((part) => (
        <>
          <TeamTables title={partText(part, league)} teams={part.teams} />
          {part.number > 1 && <LaterPart />}
        </>
      ))}
      <section class="whole">
        <h2>Teams' awards</h2>
        <HighScores whose="High" lists={report.teamHighs} handicap={handicap} />
      </section>
      {report.groups.map((group) => (
        <Awards group={group} all={report.groups} handicap={handicap} />
      ))}
      <p class="aside" hidden={sharesALine(league.rules)}>
        {league.rules.awards.onePrize && "Each bowler wins one prize, and the next moves up. "}A bowler needs{" "}
        {report.minimumGames} games to qualify. Substitutes {league.rules.awards.substitutes ? "may" : "do not"}{" "}
        qualify.
      </p>
    </>
  );
}
