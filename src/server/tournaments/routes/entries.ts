import { say, type Sentence } from "../../../league/history/sentence.js";
import type { Entrant as Given } from "../../../protocol/tournaments/requests.js";
import {
  withEntryEdited,
  withNewEntries,
  withoutEntry,
  type Entrant,
  type EntryEdit,
} from "../../../tournament/edits/entries.js";
import { withTyped } from "../../../tournament/edits/scores.js";
import { entryOf, eventOf, scoreKey, stageOf, type Entry } from "../../../tournament/tournament.js";
import { occasionOf } from "../../../tournament/words.js";
import { keptRecordsOf, unknownBowler } from "../../bowlers/bowlers.js";
import { allowTournament, isDirectorOf } from "../../platform/access/actor.js";
import { newId, type Reader } from "../../platform/database/database.js";
import type { Handlers } from "../../platform/http/route.js";
import { checkPairsOwn } from "../codes.js";
import { editTournament, entriesInWords, entryInWords, runEdit } from "../editing.js";
import { paidIn } from "../payments.js";
import { readTournament } from "../store/load.js";
import { entryView } from "../views/entries.js";

/** A name alone is a new bowler. */
async function entrantsOf(db: Reader, given: Given[]): Promise<(one: Given) => Entrant> {
  const known = await keptRecordsOf(
    db,
    given.flatMap(({ bowlerId }) => bowlerId ?? []),
  );
  return ({ bowlerId, name, average }) => ({
    ...(bowlerId ? (known.get(bowlerId) ?? unknownBowler()) : { id: newId(), name: name! }),
    average,
  });
}

function editInWords(entry: Entry, { checkedIn, withdrawn, start }: EntryEdit): Sentence {
  const who = entryInWords(entry);
  if (withdrawn !== undefined && withdrawn !== entry.withdrawn)
    return withdrawn ? say`withdrew ${who}` : say`brought ${who} back`;
  if (checkedIn !== undefined && checkedIn !== entry.checkedIn)
    return checkedIn ? say`checked ${who} in` : say`took back the check-in of ${who}`;
  return start ? say`changed the squad or the lane of ${who}` : say`changed the entry of ${who}`;
}

export const tournamentEntryHandlers = {
  "GET /tournaments/{id}/events/{event}/entries": async ({ house, actor, params, response }) => {
    const results = await readTournament(house, params.id);
    const paid = isDirectorOf(actor, params.id) ? await paidIn(house.db, params.id, "fee") : undefined;
    response.vary("Authorization");
    const entries = results.entries(eventOf(results.tournament, params.event));
    return entries.map((entry) => ({
      ...entryView(results.tournament, entry),
      feePaidCents: paid && (paid.get(entry.id) ?? 0),
    }));
  },
  "POST /tournaments/{id}/events/{event}/entries": (call) =>
    editTournament(call, async (results, { db }) => {
      const event = eventOf(results.tournament, call.params.event);
      const entrantOf = await entrantsOf(
        db,
        call.body.entries.flatMap(({ bowlers }) => bowlers),
      );
      const given = call.body.entries.map((entry) => ({
        ...entry,
        id: newId(),
        bowlers: entry.bowlers.map(entrantOf),
      }));
      const tournament = withNewEntries(results, event, given);
      return {
        tournament,
        summary: say`entered ${entriesInWords(given.map(({ id }) => tournament.entries[id]!))} in ${event.name}`,
      };
    }),
  "PATCH /tournaments/{id}/entries/{entryId}": (call) =>
    editTournament(call, async (results, { db }) => {
      const { bowlers, ...fields } = call.body;
      const edit = { ...fields, bowlers: bowlers?.map(await entrantsOf(db, bowlers)) };
      const summary = editInWords(entryOf(results.tournament, call.params.entryId), edit);
      return { tournament: withEntryEdited(results, call.params.entryId, edit), summary };
    }),
  "DELETE /tournaments/{id}/entries/{entryId}": (call) =>
    editTournament(call, (results) => ({
      tournament: withoutEntry(results, call.params.entryId),
      summary: say`removed the entry of ${entryInWords(entryOf(results.tournament, call.params.entryId))}`,
    })),
  "PUT /tournaments/{id}/events/{event}/scores": (call) => {
    const { actor, params, body } = call;
    const isPairs = actor.role === "match" && actor.tournamentId === params.id;
    if (!isPairs) allowTournament(actor, params.id);
    return runEdit(call, ({ tournament }) => {
      const at = stageOf(tournament, params.event, body.stage);
      if (isPairs) checkPairsOwn(actor, tournament, at, body);
      const entries = [...new Set(body.scores.map(({ entryId }) => entryOf(tournament, entryId)))];
      const { game, seat, pins } = body.scores[0]!;
      const was = entries[0]!.scores[scoreKey(at.number, game, seat)]?.pins ?? "blank";
      const what =
        body.scores.length > 1
          ? say`typed scores of ${entriesInWords(entries)}`
          : say`changed game ${game} of ${entriesInWords(entries)} from ${was} to ${pins ?? "blank"}`;
      return {
        tournament: withTyped(tournament, at, body.scores, body.replace),
        summary: say`${what} in ${occasionOf(at)}`,
      };
    });
  },
} satisfies Partial<Handlers>;
