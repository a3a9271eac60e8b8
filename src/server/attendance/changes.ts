// Saying "I'm out" and "I'll bowl", and taking either back. The league's lock gives a place to the first who asks.
import { coverOf, withoutCover } from "../../league/attendance/covers.js";
import { isPartOf, isUnderWay, nightsOn, type Fixture, type TeamNight } from "../../league/attendance/nights.js";
import { absencesIn, barFromPlace, coveredIn, openIn, openPlaces } from "../../league/attendance/places.js";
import { withSwap } from "../../league/attendance/swap.js";
import { say } from "../../league/history/sentence.js";
import type { Figures } from "../../league/results/figures.js";
import { addDays } from "../../league/schedule/calendar.js";
import { memberOf } from "../../league/season/roster.js";
import type { Taking } from "../../protocol/attendance/routes.js";
import { refuse } from "../../scoring/refusal.js";
import { bowlingDayNow } from "../centre/centre.js";
import { saveEdit } from "../leagues/edits/change.js";
import { checkUnlocked } from "../leagues/save.js";
import { lockLeague, readLeague } from "../leagues/store/seasons.js";
import { dayInWords } from "../messages/message.js";
import { allowMember, forbid } from "../platform/access/actor.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import type { Prisma } from "../platform/database/generated/client.js";
import { reject } from "../platform/http/rejection.js";
import type { Call } from "../platform/http/route.js";
import { ON_LANES } from "../sheets/load.js";
import { tellOfLeaver } from "./leavers.js";
import { KEPT_DAYS, loadAbsences, type StoredAbsence } from "./load.js";
import { offerPlaces, tellOfCover } from "./news.js";

/** One bowler on one date, in a league that `work` holds. */
interface Asked {
  work: Work;
  figures: Figures;
  date: string;
  bowlerId: string;
  /** That date's. */
  nights: TeamNight[];
  absences: StoredAbsence[];
}

export async function changeAttendance(
  call: Call<{ id: string; date: string; bowlerId: string }>,
  change: (asked: Asked) => Promise<void>,
): Promise<void> {
  const { id: leagueId, date, bowlerId } = call.params;
  allowMember(call.actor, leagueId, bowlerId);
  await runCommand(call, {
    prepare: () => readLeague(call.house, leagueId),
    async run(work) {
      const figures = await lockLeague(work, leagueId);
      checkUnlocked(figures.season);
      memberOf(figures.season, bowlerId);
      const today = await bowlingDayNow(work.db);
      if (date < today) reject(409, "night_over", `${dayInWords(date)} is past.`);
      await work.db.absence.deleteMany({ where: { leagueId, date: { lt: new Date(addDays(today, -KEPT_DAYS)) } } });
      await change({
        work,
        figures,
        date,
        bowlerId,
        nights: nightsOn(figures.lookup, date),
        absences: await absencesOn(work, figures, date),
      });
      return { result: undefined, receipt: { subject: "league", id: leagueId } };
    },
    repeat: () => undefined,
  });
  call.response.end();
}

const absencesOn = async ({ db }: Work, { season }: Figures, date: string): Promise<StoredAbsence[]> =>
  (await loadAbsences(db, season.id, date)).filter((absence) => absence.date === date);

const rowOf = ({ figures, date }: Asked, bowlerId: string): Prisma.AbsenceLeagueIdDateBowlerIdCompoundUniqueInput => ({
  leagueId: figures.season.id,
  date: new Date(date),
  bowlerId,
});

function checkNotBegun({ season }: Figures, night: TeamNight | undefined): void {
  if (night && isUnderWay(season, night))
    reject(409, "night_begun", "That match has begun. Tell the captain or the desk.");
}

/** The place that the bowler took on that date, if they still have it. */
function placeHeld({
  figures,
  nights,
  absences,
  bowlerId,
}: Asked): { night: TeamNight; absence: StoredAbsence } | undefined {
  for (const absence of absences.filter(({ substituteId }) => substituteId === bowlerId)) {
    const night = nights.find((one) => coveredIn(figures.lookup, one, absence).length > 0);
    if (night) return { night, absence };
  }
  return undefined;
}

export async function sayOut(asked: Asked): Promise<void> {
  const { work, figures, date, bowlerId, nights, absences } = asked;
  if (absences.some((absence) => absence.bowlerId === bowlerId)) return;
  const night = nights.find((one) => isPartOf(figures.lookup, one, bowlerId));
  if (!night)
    reject(409, "no_night", `${memberOf(figures.season, bowlerId).name} has no match on ${dayInWords(date)}.`);
  checkNotBegun(figures, night);
  if (placeHeld(asked)) reject(409, "place_held", "That place was taken as a substitute. Give it back instead.");
  const row = rowOf(asked, bowlerId);
  await work.db.absence.upsert({
    where: { leagueId_date_bowlerId: row },
    update: { out: true, takings: { increment: 1 } },
    create: { ...row, out: true, takings: 0 },
  });
  await tellOfLeaver(work, { leagueId: figures.season.id, date, bowlerId });
  await offerPlaces(work, figures.lookup, await absencesOn(work, figures, date));
}

export async function sayIn(asked: Asked): Promise<void> {
  const { work, figures, bowlerId, nights, absences } = asked;
  const absence = absences.find((one) => one.bowlerId === bowlerId);
  if (!absence) return;
  checkNotBegun(
    figures,
    nights.find((night) => absencesIn(figures.lookup, night, [absence]).length > 0),
  );
  await endCover(asked, absence);
  await work.db.absence.updateMany({ where: rowOf(asked, bowlerId), data: { out: false, substituteId: null } });
}

/** Its sheet knows nothing of the lineup, and could not bank the game. */
async function checkNotPreBowling({ db }: Work, fixtures: Fixture[], bowlerId: string, refusal: string): Promise<void> {
  const where = { ...ON_LANES, contestId: { in: fixtures.map(({ match }) => match.id) }, bowlerIds: { has: bowlerId } };
  if ((await db.sheet.count({ where })) > 0) reject(409, "place_gone", refusal);
}

export async function takePlace(asked: Asked, { teamId, forId }: Taking): Promise<void> {
  const { work, figures, bowlerId, date, nights, absences } = asked;
  const { lookup, season } = figures;
  if (forId && work.actor.role === "bowler") forbid("Only the secretary can say whose place is taken.");
  if (placeHeld(asked)?.night.teamId === teamId && !forId) return;
  const night = nights.find((one) => one.teamId === teamId);
  if (!night) reject(409, "no_night", `That team has no match on ${dayInWords(date)}.`);
  checkNotBegun(figures, night);
  const open = openPlaces(lookup, night, absences).filter((place) => (forId ?? place.bowlerId) === place.bowlerId);
  if (open.length === 0) reject(409, "place_gone", "That place has been filled, or is no longer needed.");
  const bars = open.map((place) => barFromPlace(lookup, night, place, bowlerId, absences));
  const place = open[bars.indexOf(undefined)] ?? refuse("not_eligible", bars[0]!);

  await checkNotPreBowling(
    work,
    night.fixtures,
    place.bowlerId,
    "That place is no longer needed: its games are being bowled ahead.",
  );

  const summary = say`put ${{ bowlerId }} in for ${{ bowlerId: place.bowlerId }} in week ${night.week}`;
  await saveEdit(work, figures, withSwap(lookup, openIn(lookup, night, place), place.bowlerId, bowlerId), {
    note: { summary },
  });
  const takings = place.takings + 1;
  await work.db.absence.updateMany({ where: rowOf(asked, place.bowlerId), data: { substituteId: bowlerId, takings } });
  await tellOfCover(
    work,
    { leagueId: season.id, date, teamId, bowlerId: place.bowlerId, substituteId: bowlerId, isCovered: true },
    takings,
  );
}

export async function giveBack(asked: Asked): Promise<void> {
  const held = placeHeld(asked);
  if (!held) return;
  checkNotBegun(asked.figures, held.night);
  await endCover(asked, held.absence);
}

/** Both sides are told as for any other change of the lineup. */
async function endCover({ work, figures }: Asked, absence: StoredAbsence): Promise<void> {
  const cover = coverOf(figures.lookup, absence);
  if (!cover) return;
  const [bowlerId, substituteId] = [absence.bowlerId, absence.substituteId!];
  await checkNotPreBowling(work, cover.fixtures, substituteId, "The substitute is bowling those games ahead just now.");
  const summary = say`took ${{ bowlerId: substituteId }} out of the place of ${{ bowlerId }} in week ${cover.night.week}`;
  await saveEdit(work, figures, withoutCover(figures.lookup, cover), { note: { summary } });
}
