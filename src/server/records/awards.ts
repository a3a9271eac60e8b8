// A bowler's honour scores and league awards, by the league's own code.
import { LRUCache } from "lru-cache";
import { honourScoresOf, honoursOf, type Honour } from "../../league/reports/honours.js";
import { Figures } from "../../league/results/figures.js";
import type { Award } from "../../protocol/bowlers/study.js";
import { DisciplineName } from "../../protocol/fields.js";
import { wholeSeries, type OwnGame } from "../../statistics/games.js";
import { pinsOf } from "../../statistics/totals.js";
import { loadSeason } from "../leagues/store/load.js";
import { matchesNaming } from "../leagues/store/of-bowler.js";
import { StoredRules } from "../leagues/store/stored-json.js";
import { giveWay, inSlice } from "../platform/background/pace.js";
import { atOneInstant } from "../platform/database/database.js";
import type { League } from "../platform/database/generated/client.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";

/** Each is one bowler's awards in one league. */
const LISTS_KEPT = 5000;

type Earned = Pick<Honour, "award" | "honour" | "week" | "game" | "score">;

const keptOn = onePer((_: House) => new LRUCache<string, Earned[]>({ max: LISTS_KEPT }));

export const forgetAwards = (house: House): void => keptOn(house).clear();

/** Those that were earned with `games`, the latest first. */
export async function awardsOf(house: House, bowlerId: string, leagues: League[], games: OwnGame[]): Promise<Award[]> {
  const awards: Award[] = [];
  for (const league of leagues) {
    const own = games.filter((game) => game.league?.id === league.id);
    if (!mayHaveEarned(league, own)) continue;
    const series = wholeSeries(own);
    for (const { award: name, honour, week, game, score } of await earnedIn(house, league, bowlerId)) {
      const feats = game === null ? series : own.filter((one) => one.game === game).map((one) => [one]);
      const last = feats.find((feat) => feat[0]!.league?.week === week && pinsOf(feat) === score)?.at(-1);
      if (last) awards.push({ name, honour, leagueId: league.id, week, date: last.date, game, score });
    }
  }
  return awards.sort((a, b) => a.date.localeCompare(b.date)).reverse();
}

/** Most leagues have no awards of their own, and most bowlers no honour score, and then there is nothing to read. */
function mayHaveEarned({ rules, discipline, gamesPerMatch }: League, games: OwnGame[]): boolean {
  if (StoredRules.parse(rules).awards.local.length > 0) return true;
  const scores = { game: games.map(({ total }) => total), series: wholeSeries(games).map(pinsOf) };
  const honours = honourScoresOf({ discipline: DisciplineName.parse(discipline), gamesPerMatch });
  return honours.some(({ of, score }) => scores[of].some((own) => own >= (score ?? 0)));
}

/** A bowler's awards follow from their own matches alone, so the rest of the season is not loaded. */
async function earnedIn(house: House, { id, version }: League, bowlerId: string): Promise<Earned[]> {
  const key = `${id} ${version} ${bowlerId}`;
  const known = keptOn(house).get(key);
  if (known) return known;
  const season = await inSlice(() =>
    atOneInstant(house.database, (db) => loadSeason(db, id, undefined, matchesNaming(bowlerId))),
  );
  if (!season) return [];
  const figures = await inSlice(() => new Figures(season));
  const earned: Earned[] = [];
  for (const { number } of season.weeks) {
    await giveWay();
    const own = honoursOf(figures, number).filter((honour) => honour.bowlerId === bowlerId);
    earned.push(...own.map(({ award, honour, week, game, score }) => ({ award, honour, week, game, score })));
  }
  keptOn(house).set(key, earned);
  return earned;
}
