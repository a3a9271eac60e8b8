import type { VNode } from "preact";
import type { League } from "../../protocol/leagues/league.js";
import type { Match, MatchLine } from "../../protocol/leagues/match.js";
import { api } from "../shared/api/client.js";
import { dateText, lanesText } from "../shared/sheet/reading.js";
import { matchCodes } from "./match-codes.js";
import { Letterhead } from "./parts.js";
import { isRated, Side } from "./recap-side.js";

interface RecapProps {
  league: League;
  match: Match;
  blank: boolean;
  code: string | null | undefined;
}

function Code({ picture }: { picture: string | null }): VNode {
  if (!picture)
    return <p class="aside">To enter the scores on a phone, use the code on the recap that was printed first.</p>;
  return (
    <p class="match-code">
      <img src={picture} alt="QR code that opens this match" />
      <span>
        <b>Captains: scan this with your phone’s camera.</b> Set your lineup, type each game as it ends, and sign. It
        needs no app and no account. The code stops when both of you have signed, or next morning.
      </span>
    </p>
  );
}

function Recap({ league, match, blank, code }: RecapProps): VNode {
  const lines = match.sides.map((side) => side.lines);
  const rows = Math.max(...lines.map(({ length }) => length)) + (blank ? 1 : 0);
  const rated = (some: MatchLine[]): boolean => some.every((line) => isRated(line, blank));
  const hasPoints = league.rules.points.bowlerGame + league.rules.points.bowlerSeries > 0;
  const dependsOnBoth = league.rules.handicap?.team === "difference";
  return (
    <section class={`match whole ${blank ? "blank" : ""} ${code ? "coded" : ""}`}>
      <h2>
        {match.lanes.length > 0 ? lanesText(match.lanes) : "Match"}
        <small>
          <bdi>{league.name}</bdi> · week {match.week}
          {match.occasion && ` · ${match.occasion}`} · {dateText(match.date)}
          {!blank && match.provisional && " · provisional"}
          {match.sides.length === 1 && " · bye"}
        </small>
      </h2>
      <div class={league.gamesPerMatch + Number(hasPoints) > 3 ? "ones" : "twos"}>
        {match.sides.map((side, index) => (
          <Side
            side={side}
            lane={match.lanes[index]}
            blank={blank}
            rows={rows}
            hasPoints={hasPoints}
            handicapKnown={!(blank && league.rules.bestScores) && rated(dependsOnBoth ? lines.flat() : side.lines)}
          />
        ))}
      </div>
      {code !== undefined && <Code picture={code} />}
    </section>
  );
}

function CodesNote({ url, isReprint }: { url: string; isReprint: boolean }): VNode {
  return (
    <p class="screen-note">
      {isReprint && "These recaps were given their codes earlier. Print makes new codes, and the old ones stop. "}
      The codes lead to {url}, so the captains’ phones must be able to reach that.
    </p>
  );
}

export interface Recaps {
  sheet: VNode;
  /** Some of their codes were made earlier, and are not on the page. */
  lacksCodes: boolean;
}

export async function recaps(league: League, week: number, blank: boolean, newCodes: boolean): Promise<Recaps> {
  const matches = await api("GET /leagues/{id}/matches", { id: league.id, query: { week } });
  const codes = blank ? await matchCodes(league.id, matches, newCodes) : undefined;
  const lacksCodes = [...(codes?.pictures.values() ?? [])].includes(null);
  const sheet = (
    <>
      {codes && <CodesNote url={codes.url} isReprint={lacksCodes} />}
      <Letterhead league={league} title="Recap">
        <b>
          Week {week} of {league.weeks}
        </b>
      </Letterhead>
      {matches.map((match) => (
        <Recap league={league} match={match} blank={blank} code={codes?.pictures.get(match.id)} />
      ))}
      {matches.length === 0 && <p>Week {week} has no matches yet.</p>}
    </>
  );
  return { sheet, lacksCodes };
}
