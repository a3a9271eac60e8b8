// A night is called off, or is on again, or a match has a new date.
import { areNightsChanged, isUnderWay, peopleOf, teamNights, type TeamNight } from "../../league/attendance/nights.js";
import { addDays } from "../../league/schedule/calendar.js";
import { hasWithdrawn } from "../../league/season/season.js";
import { bowlingDayNow } from "../centre/centre.js";
import type { SeasonListener } from "../leagues/events.js";
import { readLeague } from "../leagues/store/seasons.js";
import { post, type Letter } from "../platform/outbox/outbox.js";
import { DAY_MS, dayInWords, type Kind } from "./message.js";
import { coveringLeague, lettersTo, readersOf } from "./subscriptions.js";

/** A change further ahead is the calendar's business, and wakes nobody. */
const NOTICE_DAYS = 14;

interface Change {
  leagueId: string;
  teamId: string;
  date: string;
  off: boolean;
}

const isAmong = (nights: TeamNight[], { teamId, date }: Pick<TeamNight, "teamId" | "date">): boolean =>
  nights.some((night) => night.teamId === teamId && night.date === date);

export const tellOfNights: SeasonListener = async (work, before, after) => {
  if (!areNightsChanged(before.season, after.season)) return;
  const { id: leagueId, version } = after.season;
  const readers = await readersOf(work, "night", coveringLeague(leagueId));
  if (readers.length === 0) return;
  const today = await bowlingDayNow(work.db);
  const isNear = ({ date }: TeamNight): boolean => date <= addDays(today, NOTICE_DAYS);
  const [was, now] = [teamNights(before.lookup, today), teamNights(after.lookup, today)];

  const letters: Letter[] = [];
  function tell(people: string[], change: Change): void {
    const theirs = readers.filter(({ bowlerId }) => people.includes(bowlerId));
    letters.push(...lettersTo(theirs, nightChanged, change, [change, version]));
  }
  for (const night of was.filter((one) => isNear(one) && !isAmong(now, one))) {
    const team = after.lookup.teams.get(night.teamId);
    if (!team || hasWithdrawn(team, night.week)) continue;
    tell(peopleOf(before.lookup, night), { leagueId, teamId: night.teamId, date: night.date, off: true });
  }
  for (const night of now.filter((one) => !isAmong(was, one))) {
    const calledOff = { leagueId, teamId: night.teamId, date: night.date, off: true };
    const isMakeUp = night.fixtures.some(({ match, side }) => match.date ?? side.date);
    const isNews =
      isMakeUp ||
      (isNear(night) &&
        (await work.db.outbox.count({ where: { kind: nightChanged.name, details: { equals: calledOff } } })) > 0);
    if (isNews) tell(peopleOf(after.lookup, night), { ...calledOff, off: false });
  }
  await post(work, letters);
};

export const nightChanged: Kind<Change> = {
  name: "night",
  subject: "night",
  lifeMs: 7 * DAY_MS,
  async write(house, { leagueId, teamId, date, off }) {
    const { season, lookup } = await readLeague(house, leagueId);
    const today = await bowlingDayNow(house.db);
    const nights = teamNights(lookup, today).filter((night) => night.teamId === teamId);
    if (date < today || isAmong(nights, { teamId, date }) === off) return undefined;
    const [team, day] = [lookup.teamName(teamId), dayInWords(date)];
    const page = { path: "/me", action: "Open my page" };
    const week = nights.find((night) => night.date === date)?.week;
    if (!off) return { ...page, title: `${team} will bowl on ${day}`, lines: [`${season.name}, week ${week}.`] };
    const coming = nights.find((night) => !isUnderWay(season, night));
    const next = coming ? `The next night is ${dayInWords(coming.date)}.` : "No other night is set yet.";
    return {
      ...page,
      title: `${day} is called off`,
      lines: [`${team} will not bowl in ${season.name} that day.`, next],
    };
  },
};
