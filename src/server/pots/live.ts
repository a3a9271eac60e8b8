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
import { readStanding, type Standing } from "./load.js";

const GAP_MS = 500;
/** A pot of another day is shown for this long after it was sold, drawn or paid. */
export const SHOWN_MS = 8 * 60 * 60_000;

/** For each league, the nights that are today's, or else one that was lately worked on, the one in play above all. */
const nightsShown = onePer((house: House) => {
  const read = sharedReads(async (): Promise<Standing[]> => {
    const { db } = house;
    const day = new Date(await bowlingDayNow(db));
    const rows = await db.pot.findMany({
      where: { OR: [{ day }, { changedAt: { gt: new Date(Date.now() - SHOWN_MS) } }] },
      select: { ownerId: true, round: true, day: true },
      orderBy: { changedAt: "desc" },
    });
    if (rows.length === 0) return [];
    const nights: Standing[] = [];
    for (const { id, latestWeek } of await db.league.findMany({
      where: { id: { in: rows.map(({ ownerId }) => ownerId) } },
      select: { id: true, latestWeek: true },
    })) {
      const own = rows.filter(({ ownerId }) => ownerId === id);
      const today = own.filter((row) => row.day.getTime() === day.getTime());
      const instead = own.find(({ round }) => round === latestWeek) ?? own[0]!;
      for (const week of new Set((today.length > 0 ? today : [instead]).map(({ round }) => round))) {
        nights.push(await readStanding(house, id, week));
      }
    }
    return nights;
  });
  return () => read("");
});

const readingOf = <View>(view: View): Reading<View> => ({ view, stamp: { view: hash("sha1", JSON.stringify(view)) } });

function boardIn(nights: Standing[], leagueId: string, league: string): Reading<PotsBoard> {
  const night = nights.find(({ figures }) => figures.season.id === leagueId);
  return readingOf({ league, week: night?.week ?? null, lists: night ? boardOf(night.pots, night.field) : [] });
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

const entrantsIn = onePer<Standing, Map<string, Entrant["pots"]>>(() => new Map());

function entrantIn(nights: Standing[], bowlerId: string): Reading<Entrant> {
  const pots = nights
    .filter(({ field }) => field.bowlers.has(bowlerId))
    .flatMap((night) => {
      const own =
        entrantsIn(night).get(bowlerId) ??
        night.pots.flatMap((settled) => entrantPotOf(settled, night.field, bowlerId) ?? []);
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
  throttled(house, GAP_MS, async (leagueId) => {
    const { live } = house;
    const isWatched = [...live.announced.keys()].some(
      (topic) => topic.startsWith("entrant:") || topic === `pots:${leagueId}`,
    );
    if (!isWatched) return;
    const nights = (await nightsShown(house)()).filter(({ figures }) => figures.season.id === leagueId);
    const bowlers = nights.flatMap(({ field }) => [...field.bowlers.keys()]);
    await live.refreshHere([`pots:${leagueId}`, ...new Set(bowlers.map((id) => `entrant:${id}`))]);
  }),
);

export function announcePots({ house, afterCommit }: Work, leagueId: string): void {
  afterCommit.push(() => senderOf(house)(leagueId));
}

export function sendPotsOfBalls(house: House): void {
  house.live.onRoll(({ ownerTopic }) => {
    if (ownerTopic?.startsWith("league:")) senderOf(house)(house.live.sourceOf(ownerTopic).id);
  });
}
