// Telling substitutes of a place, and both sides of what becomes of it.
import { coverOf } from "../../league/attendance/covers.js";
import { nightsOn, teamNights, type TeamNight } from "../../league/attendance/nights.js";
import { barFromPlace, openPlaces, placeFor } from "../../league/attendance/places.js";
import type { Lookup } from "../../league/results/lookup.js";
import { readBowler } from "../bowlers/bowlers.js";
import { bowlingDayNow } from "../centre/centre.js";
import { readLeague } from "../leagues/store/seasons.js";
import { DAY_MS, dayInWords, lanesInWords, type Kind, type Message } from "../messages/message.js";
import { coveringLeague, lettersTo, membersAmong, readersOf } from "../messages/subscriptions.js";
import type { Work } from "../platform/commands/command.js";
import { post } from "../platform/outbox/outbox.js";
import { loadAbsences, type StoredAbsence } from "./load.js";

/** Two who keep changing their minds must not keep waking everybody. */
const MOST_OFFERS = 3;

const MY_PAGE = { path: "/me", action: "Open my page" };

function whereAndWhen({ season }: Lookup, { date, fixtures }: TeamNight): string {
  const lanes = fixtures[0]?.match.lanes ?? [];
  const parts = [
    season.name,
    dayInWords(date) + (season.startTime ? ` at ${season.startTime}` : ""),
    lanes.length > 0 && lanesInWords(lanes),
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

/** Offers every open place to those who may take it, and have not heard of it. Whoever has just given one back knows. */
export async function offerPlaces(work: Work, lookup: Lookup, absences: StoredAbsence[]): Promise<void> {
  const leagueId = lookup.season.id;
  if (absences.length === 0 || lookup.season.locked) return;
  const readers = (await readersOf(work, "place", coveringLeague(leagueId))).filter(
    ({ bowlerId }) => bowlerId !== work.actor.bowlerId && lookup.members.has(bowlerId),
  );
  if (readers.length === 0) return;
  const letters = teamNights(lookup, absences[0]!.date).flatMap((night) =>
    openPlaces(lookup, night, absences).flatMap((place) => {
      const eligible = readers.filter(({ bowlerId }) => !barFromPlace(lookup, night, place, bowlerId, absences));
      const details = { leagueId, date: night.date, teamId: night.teamId };
      return lettersTo(eligible, placeOpen, details, [
        details,
        place.bowlerId,
        Math.min(MOST_OFFERS, place.takings + 1),
      ]);
    }),
  );
  await post(work, letters);
}

export const placeOpen: Kind<{ leagueId: string; date: string; teamId: string }> = {
  name: "place",
  subject: "place",
  isPersonal: true,
  lifeMs: 3 * DAY_MS,
  async write(house, { leagueId, date, teamId }, readerId) {
    const { lookup } = await readLeague(house, leagueId);
    const absences = await loadAbsences(house.db, leagueId, await bowlingDayNow(house.db));
    const night = nightsOn(lookup, date).find((one) => one.teamId === teamId);
    if (!night || !placeFor(lookup, night, readerId, absences)) return undefined;
    return {
      title: `${lookup.members.get(readerId)!.name}, can you bowl for ${lookup.teamName(teamId)} on ${dayInWords(date)}?`,
      lines: [whereAndWhen(lookup, night), "The first to say yes has the place."],
      path: "/me",
      action: "Answer on my page",
    };
  },
};

interface CoverChange {
  leagueId: string;
  date: string;
  teamId: string;
  bowlerId: string;
  substituteId: string;
  isCovered: boolean;
}

/** Whoever made the change knows of it. */
export async function tellOfCover(work: Work, change: CoverChange, takings: number): Promise<void> {
  const people = [change.bowlerId, change.substituteId].filter((id) => id !== work.actor.bowlerId);
  const readers = await readersOf(work, "place", membersAmong(change.leagueId, people));
  await post(work, lettersTo(readers, coverChanged, change, [change, takings]));
}

export const coverChanged: Kind<CoverChange> = {
  name: "cover",
  subject: "place",
  isPersonal: true,
  lifeMs: 3 * DAY_MS,
  async write(
    house,
    { leagueId, date, teamId, bowlerId, substituteId, isCovered },
    readerId,
  ): Promise<Message | undefined> {
    const { lookup } = await readLeague(house, leagueId);
    const [bowler, substitute] = [await readBowler(house.db, bowlerId), await readBowler(house.db, substituteId)];
    if ((coverOf(lookup, { bowlerId, date, substituteId }) !== undefined) !== isCovered) return undefined;
    const night = nightsOn(lookup, date).find((one) => one.teamId === teamId);
    // A night that is off leaves the bowler nothing to hear of.
    if (!night && readerId === bowlerId) return undefined;
    const [team, day] = [lookup.teamName(teamId), dayInWords(date)];
    const toSubstitute = isCovered ? `bowls for ${team} on ${day}` : `is not needed on ${day} after all`;
    const toBowler = `${isCovered ? "bowls" : "no longer bowls"} for ${bowler.name} on ${day}`;
    const title = `${substitute.name} ${readerId === substituteId ? toSubstitute : toBowler}`;
    return {
      ...MY_PAGE,
      title,
      lines: [night ? `${team}, in ${whereAndWhen(lookup, night)}` : `${team} will not bowl that day.`],
    };
  },
};
