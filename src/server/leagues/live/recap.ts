// One match, for its captains' phones. The league's own topic would send them every other match's scores as well.
import { teamThatHas } from "../../../league/results/eligibility.js";
import { hash } from "node:crypto";
import { breachesOfBowler, breachesOfSide } from "../../../league/results/eligibility.js";
import { matchOf, type Figures } from "../../../league/results/figures.js";
import { rateLineup } from "../../../league/results/lineup.js";
import { rateBowler } from "../../../league/results/rating.js";
import { gamesOver } from "../../../league/season/line-up.js";
import { disciplineIn } from "../../../league/season/occasions.js";
import type { Match, Side } from "../../../league/season/season.js";
import { isSigned } from "../../../league/season/signatures.js";
import type { Recap } from "../../../protocol/leagues/recap.js";
import { disciplines } from "../../../scoring/discipline.js";
import { Refusal } from "../../../scoring/refusal.js";
import { bowlingDayNow } from "../../centre/centre.js";
import { giveWay } from "../../platform/background/pace.js";
import type { House } from "../../platform/house.js";
import type { Stamp, TopicSource } from "../../platform/live/topic.js";
import { checkKeyStillWorks } from "../night/match-keys.js";
import { leagueOfMatch } from "../store/load.js";
import { readLeague } from "../store/seasons.js";

export async function readRecap(house: House, matchId: string): Promise<Recap> {
  const figures = await readLeague(house, await leagueOfMatch(house.db, matchId));
  return recapOf(figures, matchId, await bowlingDayNow(house.db));
}

function recapOf(figures: Figures, matchId: string, today: string): Recap {
  const { season, lookup } = figures;
  const match = matchOf(season, matchId);
  return {
    version: season.version,
    leagueId: season.id,
    league: season.name,
    best: disciplines[disciplineIn(season, match.week)].best,
    bestScores: season.rules.bestScores,
    match: figures.match(matchId),
    stopped: whyKeyIsStopped(figures, matchId, today),
    sides: lookup.sides(match).map((side) => ({
      seats: rateLineup(lookup, match, side).seats.map((row) => row.map(({ line }) => line)),
      over: gamesOver(lookup, match, side),
      signAgain: side.signature !== undefined && !isSigned(match, side),
      warnings: breachesOfSide(lookup, match, side).map(({ text }) => text),
      eligible: eligibleFor(figures, match, side),
    })),
  };
}

function whyKeyIsStopped(figures: Figures, matchId: string, today: string): Recap["stopped"] {
  try {
    checkKeyStillWorks(figures, matchId, today);
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, message: error.message };
  }
}

function eligibleFor(figures: Figures, match: Match, side: Side): Recap["sides"][number]["eligible"] {
  const { lookup } = figures;
  return [...lookup.roster(match.week, side.teamId), ...lookup.roster(match.week, null)]
    .filter(({ id }) => !teamThatHas(figures.lookup, match, side, id))
    .map((member) => {
      const { id: bowlerId, name } = member;
      const warning = breachesOfBowler(lookup, match, side, member)[0]?.text;
      const { average } = rateBowler(lookup, match, side, { bowlerId });
      return { bowlerId, name, average: average.source === "vacancy" ? null : average.value, warning };
    });
}

/** The league's version is left out, since it rises with every other match's scores. */
const stampOf = ({ version, ...recap }: Recap): Stamp => ({ recap: hash("sha1", JSON.stringify(recap)) });

export function matchTopic(house: House): TopicSource<Recap> {
  return {
    async read(id) {
      const view = await readRecap(house, id);
      return { view, stamp: stampOf(view) };
    },
    async stamps(ids) {
      const today = await bowlingDayNow(house.db);
      const rows = await house.db.match.findMany({ where: { id: { in: ids } }, select: { id: true, leagueId: true } });
      const stamps = new Map<string, Stamp>();
      for (const leagueId of new Set(rows.map((row) => row.leagueId))) {
        const figures = await readLeague(house, leagueId);
        for (const { id } of figures.season.matches.filter((match) => ids.includes(match.id))) {
          await giveWay();
          // A match whose teams have both withdrawn is no more.
          if (figures.lookup.sides(matchOf(figures.season, id)).length === 0) continue;
          stamps.set(id, stampOf(recapOf(figures, id, today)));
        }
      }
      return stamps;
    },
  };
}
