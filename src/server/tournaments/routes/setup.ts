import { say } from "../../../league/history/sentence.js";
import { refuse } from "../../../scoring/refusal.js";
import { checkSetup } from "../../../tournament/edits/format.js";
import { eventOf, hasScores, type Event, type Tournament } from "../../../tournament/tournament.js";
import { bowlingDayNow } from "../../centre/centre.js";
import { dayOf } from "../../leagues/store/load.js";
import { isDirectorOf } from "../../platform/access/actor.js";
import { runCommand } from "../../platform/commands/command.js";
import { newId } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import type { Call, Handlers } from "../../platform/http/route.js";
import { editTournament } from "../editing.js";
import { checkNoMoneyLeaves } from "../payments.js";
import { checkNoPotsLeave, potOwnerOf } from "../pots.js";
import { lockTournament, readTournament } from "../store/load.js";
import { saveTournament } from "../store/save.js";
import { tournamentView } from "../views/tournament.js";

const withEvents = (tournament: Tournament, events: Event[]): Tournament => ({
  ...tournament,
  setup: { ...tournament.setup, events },
});

function deleteTournament(call: Call<{ id: string }>): Promise<void> {
  const { id } = call.params;
  return runCommand(call, {
    async run(work) {
      const { db } = work;
      const { tournament } = await lockTournament(work, id);
      if (Object.values(tournament.entries).some(hasScores) || (await db.sheet.count({ where: { ownerId: id } })) > 0) {
        reject(
          409,
          "has_scores",
          `${tournament.setup.name} has been bowled, so it cannot be deleted. Lock it instead.`,
        );
      }
      await checkNoMoneyLeaves(db, tournament, Object.keys(tournament.entries));
      await checkNoPotsLeave(db, id, Object.values(tournament.squads));
      await db.pot.deleteMany({ where: { ownerId: { startsWith: potOwnerOf(id, "") } } });
      await db.key.updateMany({ where: { tournamentId: id, revokedAt: null }, data: { revokedAt: new Date() } });
      await db.tournament.delete({ where: { id } });
      return { result: undefined, receipt: { subject: "tournament", id } };
    },
    repeat: () => undefined,
  });
}

export const tournamentSetupHandlers = {
  "GET /tournaments": async ({ house }) => {
    const rows = await house.db.tournament.findMany({ orderBy: [{ date: "desc" }, { name: "asc" }] });
    return rows.map(({ id, name, date, locked }) => ({ id, name, date: dayOf(date), locked }));
  },
  "POST /tournaments": async (call) => {
    const { events, date, ...given } = call.body;
    const results = await runCommand(call, {
      async run(work) {
        const setup = {
          ...given,
          date: date ?? (await bowlingDayNow(work.db)),
          locked: false,
          events: events.map((event) => ({ ...event, id: newId() })),
        };
        checkSetup(setup);
        const tournament = { id: newId(), version: 0, setup, squads: {}, entries: {}, rulings: {}, people: new Map() };
        const result = await saveTournament(work, undefined, tournament, { summary: say`set up ${setup.name}` });
        return { result, receipt: { subject: "tournament", id: tournament.id } };
      },
      repeat: ({ id }) => readTournament(call.house, id),
    });
    return tournamentView(results, true);
  },
  "GET /tournaments/{id}": async ({ house, actor, params, response }) => {
    response.vary("Authorization");
    return tournamentView(await readTournament(house, params.id), isDirectorOf(actor, params.id));
  },
  "PATCH /tournaments/{id}": (call) =>
    editTournament(call, ({ tournament }) => {
      const { locked, ...changes } = call.body;
      const setup = { ...tournament.setup, ...call.body };
      if (JSON.stringify(setup) === JSON.stringify(tournament.setup)) return { tournament, summary: [] };
      const what = Object.keys(changes).join(" and ");
      return {
        tournament: { ...tournament, setup },
        summary: what ? say`changed the ${what}` : say`${locked ? "locked" : "unlocked"} the tournament`,
      };
    }),
  "DELETE /tournaments/{id}": async (call) => {
    await deleteTournament(call);
    call.response.end();
  },

  "POST /tournaments/{id}/events": (call) =>
    editTournament(call, ({ tournament }) => ({
      tournament: withEvents(tournament, [...tournament.setup.events, { ...call.body, id: newId() }]),
      summary: say`added the event ${call.body.name}`,
    })),
  "PUT /tournaments/{id}/events/{event}": (call) =>
    editTournament(call, ({ tournament }) => {
      const was = eventOf(tournament, call.params.event);
      const now = { ...call.body, id: was.id };
      return {
        tournament: withEvents(
          tournament,
          tournament.setup.events.map((event) => (event === was ? now : event)),
        ),
        summary: say`changed the event ${now.name}`,
      };
    }),
  "DELETE /tournaments/{id}/events/{event}": (call) =>
    editTournament(call, ({ tournament }) => {
      const gone = eventOf(tournament, call.params.event);
      const events = tournament.setup.events.filter((event) => event !== gone);
      if (events.length === 0) refuse("impossible_format", "A tournament needs an event.");
      return { tournament: withEvents(tournament, events), summary: say`removed the event ${gone.name}` };
    }),
} satisfies Partial<Handlers>;
