// What captains do from the lane: the lineup, one score at a time, and their signatures.
import { hash } from "node:crypto";
import { holdsSlot, parseScore, printScore } from "../../../competition/score.js";
import { say } from "../../../league/history/sentence.js";
import { Figures, matchOf } from "../../../league/results/figures.js";
import { rateLineup, type Lineup } from "../../../league/results/lineup.js";
import { sideOf, withMatch, withSide } from "../../../league/season/entry.js";
import { orderOf, withStarters } from "../../../league/season/line-up.js";
import { disciplineIn } from "../../../league/season/occasions.js";
import { holderOf, slotOfBowler, withGame, withVacanciesScored } from "../../../league/season/one-game.js";
import { withEntrants, type Entrant } from "../../../league/season/roster.js";
import type { Season } from "../../../league/season/season.js";
import { signed } from "../../../league/season/signatures.js";
import type { Bowler, OneScore, Signature, Starters } from "../../../protocol/leagues/recap.js";
import { disciplines } from "../../../scoring/discipline.js";
import { newId, type Reader } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import { checkNotOnLanes } from "../night/match-keys.js";
import type { Note } from "../save.js";
import { NO_EFFECTS } from "../store/history.js";
import { entrantsOf } from "./roster.js";

export interface SidePlace {
  id: string;
  side: number;
}

export interface ScorePlace extends SidePlace {
  g: number;
  slot: number;
}

/** A phone that is offline must name its new bowler again and again, and a name alone may be somebody else's. */
function idOfNewcomer(matchId: string, token: string | undefined): string {
  return token === undefined ? newId() : hash("sha256", `${matchId} ${token}`).slice(0, 16);
}

/** The league with any newcomers among these bowlers, and each one's id. */
async function withNewcomers(
  db: Reader,
  before: Figures,
  matchId: string,
  bowlers: Bowler[],
): Promise<{ figures: Figures; ids: (string | null)[] }> {
  const ids: (string | null)[] = [];
  const entrants: Entrant[] = [];
  for (const { bowlerId, name, newcomer, enteringAverage = null } of bowlers) {
    const id = bowlerId ?? (name === undefined ? null : idOfNewcomer(matchId, newcomer));
    ids.push(id);
    if (id === null || before.lookup.members.has(id)) continue;
    const [known] = bowlerId ? await entrantsOf(db, [{ bowlerId }]) : [];
    entrants.push({ id, name: known?.name ?? name!, enteringAverage });
  }
  return { figures: entrants.length > 0 ? new Figures(withEntrants(before.season, entrants)) : before, ids };
}

export async function setLineup(db: Reader, before: Figures, place: SidePlace, given: Starters): Promise<Season> {
  const match = matchOf(before.season, place.id);
  checkNotOnLanes(match);
  const side = sideOf(before.lookup, match, place.side);
  const now = orderOf(before.lookup, match, side);
  if ((given.was ?? now).join() !== now.join() || (given.version ?? side.version) !== side.version) {
    reject(409, "lineup_changed", "Somebody else has changed this lineup. Look at it again.");
  }
  const { figures, ids } = await withNewcomers(db, before, match.id, given.slots);
  const starters = given.slots.map(({ absent }, index) => ({ bowlerId: ids[index]!, absent }));
  return withMatch(figures.season, withStarters(figures.lookup, match, side, starters));
}

export async function enterOneScore(db: Reader, before: Figures, place: ScorePlace, given: OneScore): Promise<Season> {
  const match = matchOf(before.season, place.id);
  const score = parseScore(given.score, disciplines[disciplineIn(before.season, match.week)].best);
  if (score && !holdsSlot(score))
    reject(422, "bad_score", "That game is not for the team's total. Give it to the secretary.");
  checkNotOnLanes(match);
  const side = sideOf(before.lookup, match, place.side);
  const { figures, ids } = await withNewcomers(db, before, match.id, [given]);
  const bowlerId = ids[0]!;

  const lineup = rateLineup(before.lookup, match, side);
  const slot = slotMeant(lineup, place, given.was, bowlerId);
  const holder = holderOf(lineup, place.g, slot);
  const typed = printScore(holder.games[place.g - 1] ?? null);
  // Both captains may type the same game.
  if (holder.bowlerId === bowlerId && typed === printScore(score)) return before.season;
  // Nothing is lost by typing over a blank, or over a vacancy's score, which is filled in by itself.
  if (given.was && ![given.was.typed, "", "v"].includes(typed)) {
    const name = before.lookup.members.get(holder.bowlerId ?? "")?.name ?? "The vacancy";
    reject(409, "score_changed", `Another phone has made game ${place.g} of ${name} ${typed}.`);
  }

  const { lookup, season } = figures;
  const scored = withGame(lookup, match, side, { game: place.g, slot, bowlerId }, score);
  return withMatch(
    season,
    score ? withVacanciesScored(lookup, scored, sideOf(lookup, scored, place.side), place.g) : scored,
  );
}

/** A score is a bowler's and not a slot's, so it follows them if another phone has changed the order. */
function slotMeant(
  lineup: Lineup,
  { id, g: game, slot }: ScorePlace,
  was: OneScore["was"],
  bowlerId: string | null,
): number {
  const { bowlerId: holderId } = holderOf(lineup, game, slot);
  const seen = was?.bowlerId ?? (was?.newcomer ? idOfNewcomer(id, was.newcomer) : null);
  if (!was || holderId === seen || holderId === bowlerId) return slot;
  const moved = seen ? slotOfBowler(lineup, game, seen) : undefined;
  return moved ?? reject(409, "lineup_changed", `Another phone has changed who bowls game ${game} in slot ${slot}.`);
}

/** A team's games from one key share one entry of the history, or a night would bury all else. A correction gets its own. */
export function noteOfOneScore({ id, side: number }: SidePlace, keyId: string, before: Figures, edited: Season): Note {
  const match = matchOf(before.season, id);
  const side = sideOf(before.lookup, match, number);
  const now = matchOf(edited, id).sides.find(({ teamId }) => teamId === side.teamId)!;
  const isKept = (bowlerId: string | null, game: number, typed: string): boolean =>
    now.lines.some((line) => line.bowlerId === bowlerId && printScore(line.games[game] ?? null) === typed);
  const onlyAdds = side.lines.every(({ bowlerId, games }) =>
    games.every((score, game) => !score || isKept(bowlerId, game, printScore(score))),
  );
  if (!onlyAdds || edited.members !== before.season.members) return {};
  return {
    id: `${id}.${side.teamId}.${keyId}`,
    summary: say`typed the games of ${before.lookup.teamName(side.teamId)} in week ${match.week} one by one`,
    patch: [{ path: ["matches", id] }],
    effects: NO_EFFECTS,
    undoing: { kind: "none", advice: "Correct them under Type scores." },
  };
}

export function sign(figures: Figures, matchId: string, { side: number, versions }: Signature): Season {
  const match = matchOf(figures.season, matchId);
  const side = sideOf(figures.lookup, match, number);
  const { sides } = figures.match(matchId);
  if (versions && versions.join() !== sides.map(({ version }) => version).join()) {
    reject(409, "scores_changed", "A score has changed since you looked. Check the recap again, and then sign.");
  }
  const { team, games } = sides[number - 1]!;
  const open = games.findIndex(({ finished, forfeited }) => !finished && !forfeited);
  if (open >= 0) reject(409, "recap_unfinished", `${team} still lacks a score in game ${open + 1}.`);
  const { season, lookup } = figures;
  const others = lookup.sides(match).filter((other) => other !== side);
  return withMatch(season, withSide(match, signed(match, side, others, season.gamesPerMatch)));
}
