// Tonight's pots on TVs and phones. Topics are public, so no amount is in either view.
import { hash } from "node:crypto";
import { boardOf } from "../../pots/views/board.js";
import { entrantPotOf } from "../../pots/views/entrant.js";
import type { Entrant, PotsBoard } from "../../protocol/pots/views.js";
import { bowlingDayNow } from "../centre/centre.js";
import { readLeague } from "../leagues/store/seasons.js";
import { giveWay } from "../platform/background/pace.js";
import type { Work } from "../platform/commands/command.js";
import type { House } from "../platform/house.js";
import { sharedReads } from "../platform/live/shared-reads.js";
import { throttled } from "../platform/live/throttled.js";
import type { Reading, TopicSource } from "../platform/live/topic.js";
import { onePer } from "../platform/one-per.js";
import { readTournament } from "../tournaments/store/load.js";
import { readSettledPots, type SettledPots } from "./load.js";
import { isWeek, ownerIdOf, PLACE_COLUMNS, placeOfRow, type Place } from "./place.js";

const GAP_MS = 500;
/** A pot of another day is shown for this long after it was sold, drawn or paid. */
export const SHOWN_MS = 8 * 60 * 60_000;

/** Each once, and none that has been removed. */
async function squadsAmong(house: House, places: Place[]): Promise<Place[]> {
  const squads = new Map(places.flatMap((place) => (isWeek(place) ? [] : [[place.squadId, place] as const])));
  for (const { tournamentId, squadId } of squads.values()) {
    if (!(await readTournament(house, tournamentId)).tournament.squads[squadId]) squads.delete(squadId);
  }
  return [...squads.values()];
}

/**
 * For each league, the nights that are today's, or else one that was lately worked on, the one in play above all. Then
 * every squad that is either.
 */
const nightsShown = onePer((house: House) => {
  const read = sharedReads(async (): Promise<SettledPots[]> => {
    const { db } = house;
    const day = new Date(await bowlingDayNow(db));
    const rows = await db.pot.findMany({
      where: { OR: [{ day }, { changedAt: { gt: new Date(Date.now() - SHOWN_MS) } }] },
      select: { ...PLACE_COLUMNS, day: true },
      orderBy: { changedAt: "desc" },
    });
    if (rows.length === 0) return [];
    const nights: SettledPots[] = [];
    const leagues = await db.league.findMany({
      where: { id: { in: rows.map(({ ownerId }) => ownerId) } },
      select: { id: true, latestWeek: true },
    });
    for (const { id, latestWeek } of leagues) {
      const own = rows.filter(({ ownerId }) => ownerId === id);
      const today = own.filter((row) => row.day.getTime() === day.getTime());
      const instead = own.find(({ round }) => round === latestWeek) ?? own[0]!;
      for (const week of new Set((today.length > 0 ? today : [instead]).map(({ round }) => round))) {
        nights.push(await readSettledPots(house, { leagueId: id, week }));
      }
    }
    for (const place of await squadsAmong(house, rows.map(placeOfRow)))
      nights.push(await readSettledPots(house, place));
    return nights;
  });
  return () => read("");
});

const readingOf = <View>(view: View): Reading<View> => ({ view, stamp: { view: hash("sha1", JSON.stringify(view)) } });

function boardIn(nights: SettledPots[], leagueId: string, league: string): Reading<PotsBoard> {
  for (const { host, pots, field } of nights) {
    if (isWeek(host.place) && host.place.leagueId === leagueId)
      return readingOf({ league, week: host.place.week, lists: boardOf(pots, field) });
  }
  return readingOf({ league, week: null, lists: [] });
}

export function potsTopic(house: House): TopicSource<PotsBoard> {
  return {
    read: async (id) => boardIn(await nightsShown(house)(), id, (await readLeague(house, id)).season.name),
    async stamps(ids) {
      const nights = await nightsShown(house)();
      const leagues = await house.db.league.findMany({ where: { id: { in: ids } }, select: { id: true, name: true } });
      return new Map(leagues.map(({ id, name }) => [id, boardIn(nights, id, name).stamp]));
    },
  };
}

const entrantsIn = onePer<SettledPots, Map<string, Entrant["pots"]>>(() => new Map());

/** A bowler may be in several squads in a day, whose pots have the same names. */
function potsOf({ host, pots, field }: SettledPots, bowlerId: string): Entrant["pots"] {
  const own = pots.flatMap((settled) => entrantPotOf(settled, field, bowlerId) ?? []);
  return isWeek(host.place) ? own : own.map((pot) => ({ ...pot, name: `${pot.name}, ${host.title}` }));
}

function entrantIn(nights: SettledPots[], bowlerId: string): Reading<Entrant> {
  const pots = nights
    .filter(({ field }) => field.bowlers.has(bowlerId))
    .flatMap((night) => {
      const own = entrantsIn(night).get(bowlerId) ?? potsOf(night, bowlerId);
      entrantsIn(night).set(bowlerId, own);
      return own;
    });
  return readingOf({ pots });
}

/** Somebody who is in no pot, or is nobody, has an empty view. */
export function entrantTopic(house: House): TopicSource<Entrant> {
  return {
    async read(id) {
      const nights = await nightsShown(house)();
      await giveWay();
      return entrantIn(nights, id);
    },
    async stamps(ids) {
      const nights = await nightsShown(house)();
      const stamps = new Map<string, Reading["stamp"]>();
      for (const id of ids) {
        await giveWay();
        stamps.set(id, entrantIn(nights, id).stamp);
      }
      return stamps;
    },
  };
}

/** Only this server's displays. Another hears of each ball by itself, and of anything else by its check of the stamps. */
const senderOf = onePer((house: House) =>
  throttled(house, GAP_MS, async (ownerId) => {
    const { live } = house;
    const isWatched = [...live.announced.keys()].some(
      (topic) => topic.startsWith("entrant:") || topic === `pots:${ownerId}`,
    );
    if (!isWatched) return;
    const nights = (await nightsShown(house)()).filter(({ host }) => ownerIdOf(host.place) === ownerId);
    const bowlers = nights.flatMap(({ field }) => [...field.bowlers.keys()]);
    await live.refreshHere([`pots:${ownerId}`, ...new Set(bowlers.map((id) => `entrant:${id}`))]);
  }),
);

/** `ownerId` is a league's or a tournament's. */
export function announcePots({ house, afterCommit }: Work, ownerId: string): void {
  afterCommit.push(() => senderOf(house)(ownerId));
}

export function sendPotsOfBalls(house: House): void {
  house.live.onRoll(({ ownerTopic }) => {
    if (ownerTopic) senderOf(house)(house.live.sourceOf(ownerTopic).id);
  });
}
