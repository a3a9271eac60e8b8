import { numbersTo } from "../../competition/lists.js";
import { nextWeekOf, weekOf } from "../../league/results/figures.js";
import { withHandovers, withoutHandovers } from "../../pots/paying.js";
import { MAX_POTS_A_NIGHT, usualName, type Handover, type Pot, type PotTerms } from "../../pots/pot.js";
import { checkOpen, checkTerms, shortfallOf, withDraw, withPrizes } from "../../pots/selling.js";
import type { NewPot } from "../../protocol/pots/requests.js";
import type { PotsNight, WholePot } from "../../protocol/pots/views.js";
import { refuse } from "../../scoring/refusal.js";
import { bowlingDayNow } from "../centre/centre.js";
import { readLeague } from "../leagues/store/seasons.js";
import { allowMoney } from "../platform/access/actor.js";
import type { Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import { reject } from "../platform/http/rejection.js";
import type { Call, Handlers } from "../platform/http/route.js";
import { lot } from "../platform/lot.js";
import { SHOWN_MS } from "./live.js";
import { earlierPots, isDiscarded, potIn, readNight, type Night } from "./load.js";
import { allowPots, isWeek, mayRunPots, placeOfPot, type Place } from "./place.js";
import { changePots, logged } from "./save.js";
import { sell } from "./selling.js";
import { lackingOf, nightView, potReportOf, potView, publicPotView } from "./views.js";

type PlaceCall = Call<{ id: string; week: number } | { id: string; squadId: string }>;

const placeInPath = ({ params }: PlaceCall): Place =>
  "week" in params ? { leagueId: params.id, week: params.week } : { tournamentId: params.id, squadId: params.squadId };

function placeInBody({ leagueId, week, tournamentId, squadId }: NewPot): Place {
  if (leagueId && week && !tournamentId && !squadId) return { leagueId, week };
  if (tournamentId && squadId && !leagueId && !week) return { tournamentId, squadId };
  return reject(400, "malformed", "Give either leagueId and week, or tournamentId and squadId.");
}

function newPots(work: Work, night: Night, all: PotTerms[]): Pot[] {
  night.host.checkUnlocked();
  night.host.checkTakesPots();
  checkOpen(night);
  const names = night.pots.filter(({ pot }) => !isDiscarded(pot)).map(({ pot }) => pot.name);
  if (names.length + all.length > MAX_POTS_A_NIGHT)
    refuse("too_many_pots", `A ${night.field.kind} can have ${MAX_POTS_A_NIGHT} pots.`);
  return all.map((terms) => {
    checkTerms(night, terms);
    let name = terms.name;
    for (let number = 2; names.includes(name); number++) name = `${terms.name} ${number}`;
    const pot = {
      ...terms,
      name,
      id: newId(),
      entries: [],
      draw: null,
      drawnByScore: false,
      calledOff: false,
      handovers: [],
      log: [],
    };
    return logged(work, pot, "set up");
  });
}

function termsOf({ field }: Night, { leagueId, week, tournamentId, squadId, name, games, ...terms }: NewPot): PotTerms {
  const usual = numbersTo(terms.kind === "brackets" ? 3 : field.games);
  const given = { ...terms, games: games ?? usual };
  return { ...given, name: name ?? usualName(given) };
}

async function changePot(
  call: Call<{ id: string }>,
  edit: (pot: Pot, night: Night, work: Work) => Pot | Promise<Pot>,
): Promise<WholePot> {
  const { id } = call.params;
  const place = await placeOfPot(call.house.db, id);
  const { night } = await changePots(call, place, async (night, work) => [
    await edit(potIn(night, id).pot, night, work),
  ]);
  return potView(night, potIn(night, id));
}

export async function nightFor(call: PlaceCall): Promise<Night> {
  const place = placeInPath(call);
  allowPots(call.actor, place);
  const night = await readNight(call.house, place);
  if (night.pots.length === 0 && isWeek(place))
    weekOf((await readLeague(call.house, place.leagueId)).season, place.week);
  return night;
}

const viewOf = async ({ house }: Call, night: Night): Promise<PotsNight> =>
  nightView(night, await earlierPots(house, house.db, night));

const readPots = async (call: PlaceCall): Promise<PotsNight> => viewOf(call, await nightFor(call));

async function repeatPots(call: PlaceCall): Promise<PotsNight> {
  const { night } = await changePots(call, placeInPath(call), async (night, work) =>
    newPots(work, night, lackingOf(night, await earlierPots(work.house, work.db, night))),
  );
  return viewOf(call, night);
}

async function pay(call: PlaceCall, payments: Handover[]): Promise<PotsNight> {
  const { night } = await changePots(call, placeInPath(call), ({ pots, field, text }, work) =>
    withHandovers(pots, field, payments, text).map((pot, index) => {
      const made = pot.handovers.slice(pots[index]!.pot.handovers.length);
      return made.reduce(
        (next, { bowlerId, cents, by }) =>
          logged(work, next, `got ${text(cents)}, ${by === "cash" ? "in cash" : "on account"}`, bowlerId),
        pot,
      );
    }),
  );
  return viewOf(call, night);
}

async function undoPayments(call: PlaceCall, bowlerId: string): Promise<PotsNight> {
  const { night } = await changePots(call, placeInPath(call), ({ pots }, work) =>
    pots.flatMap(({ pot }) => {
      const unpaid = withoutHandovers(pot, bowlerId);
      return unpaid === pot ? [] : logged(work, unpaid, "had not been paid after all", bowlerId);
    }),
  );
  return viewOf(call, night);
}

export const potHandlers = {
  "POST /pots": async (call) => {
    const { night, potId } = await changePots(call, placeInBody(call.body), (night, work) =>
      newPots(work, night, [termsOf(night, call.body)]),
    );
    return potView(night, potIn(night, potId));
  },
  "GET /pots/{id}": async ({ house, actor, params, response }) => {
    const place = await placeOfPot(house.db, params.id);
    const night = await readNight(house, place);
    response.vary("Authorization");
    return (mayRunPots(actor, place) ? potView : publicPotView)(night, potIn(night, params.id));
  },
  "PATCH /pots/{id}": (call) =>
    changePot(call, (pot, night, work) => {
      const was = [...pot.prizes, ...pot.seriesPrizes].map(night.text).join(", ");
      return logged(work, withPrizes(night, pot, call.body), `prizes changed from ${was}`);
    }),
  "PUT /pots/{id}/entries/{bowlerId}": sell,
  "POST /pots/{id}/draw": (call) =>
    changePot(call, (pot, night, work) => {
      if (pot.calledOff) checkOpen(night, pot);
      const drawn = pot.draw ? pot : logged(work, withDraw(night, pot, lot), "drawn");
      const shortfall = shortfallOf(drawn, night.text);
      return shortfall ? refuse("prizes_above_takings", shortfall) : drawn;
    }),
  "POST /pots/{id}/call-off": (call) =>
    changePot(call, (pot, _, work) => (pot.calledOff ? pot : logged(work, { ...pot, calledOff: true }, "called off"))),

  "GET /leagues/{id}/pots": async ({ house: { db }, house, actor, params }) => {
    allowMoney(actor, params.id);
    const figures = await readLeague(house, params.id);
    const rounds = await db.pot.groupBy({ by: ["round"], where: { ownerId: params.id }, orderBy: { round: "asc" } });
    const today = await bowlingDayNow(db);
    const isUnderWay = figures
      .matches(figures.latestWeek)
      .some(({ status, date }) => status === "partial" || date === today);
    const lately = {
      ownerId: params.id,
      round: figures.latestWeek,
      changedAt: { gt: new Date(Date.now() - SHOWN_MS) },
    };
    const tonight =
      isUnderWay || (await db.pot.count({ where: lately })) > 0 ? figures.latestWeek : nextWeekOf(figures);
    return { weeks: rounds.map(({ round }) => round), tonight };
  },
  "GET /leagues/{id}/weeks/{week}/pots": readPots,
  "POST /leagues/{id}/weeks/{week}/pots/repeat": repeatPots,
  "POST /leagues/{id}/weeks/{week}/pots/payments": (call) => pay(call, call.body.payments),
  "DELETE /leagues/{id}/weeks/{week}/pots/payments/{bowlerId}": (call) => undoPayments(call, call.params.bowlerId),
  "GET /leagues/{id}/weeks/{week}/pots/reports/{report}": async (call) =>
    potReportOf(await nightFor(call), call.params.report),

  "GET /tournaments/{id}/squads/{squadId}/pots": readPots,
  "POST /tournaments/{id}/squads/{squadId}/pots/repeat": repeatPots,
  "POST /tournaments/{id}/squads/{squadId}/pots/payments": (call) => pay(call, call.body.payments),
  "DELETE /tournaments/{id}/squads/{squadId}/pots/payments/{bowlerId}": (call) =>
    undoPayments(call, call.params.bowlerId),
  "GET /tournaments/{id}/squads/{squadId}/pots/reports/{report}": async (call) =>
    potReportOf(await nightFor(call), call.params.report),
} satisfies Partial<Handlers>;
