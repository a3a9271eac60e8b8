// The games that were typed in today's tournaments, which the centre's high games would not find on any sheet.
import { numbersTo } from "../../competition/lists.js";
import type { HighScore } from "../../protocol/centre/centre.js";
import type { Results } from "../../tournament/results/results.js";
import { dateOfStage, eventOf, personOf, scoresOf } from "../../tournament/tournament.js";
import { bowlingDayNow } from "../centre/centre.js";
import { HIGH_SCORES } from "../centre/high-scores.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";
import { readTournament } from "./store/load.js";

/** By day, and worked out once a version, since every lobby asks whenever a game ends. */
const bestByDay = onePer<Results, Map<string, HighScore[]>>(() => new Map());

/** A Baker game is nobody's own. */
function bestTypedOn({ tournament }: Results, day: string): HighScore[] {
  const { discipline } = tournament.setup;
  const games: HighScore[] = [];
  for (const entry of Object.values(tournament.entries)) {
    const event = eventOf(tournament, entry.eventId);
    if (event.baker) continue;
    const stages = numbersTo(event.stages.length).filter((stage) => dateOfStage(tournament, entry, stage) === day);
    for (const { stage, seat, pins, sheetId } of scoresOf(entry)) {
      if (pins === null || sheetId || !stages.includes(stage)) continue;
      const { id: bowlerId, name } = personOf(tournament, entry.bowlers[seat]!.id);
      games.push({ name, bowlerId, discipline, lanes: [], total: pins });
    }
  }
  return games.sort((a, b) => b.total - a.total).slice(0, HIGH_SCORES);
}

export async function typedHighGames(house: House): Promise<HighScore[]> {
  const today = await bowlingDayNow(house.db);
  const hasSquadToday = { some: { kind: "squads", value: { path: ["date"], equals: today } } };
  const rows = await house.db.tournament.findMany({
    where: { OR: [{ date: new Date(today) }, { parts: hasSquadToday }] },
    select: { id: true },
  });
  const games: HighScore[] = [];
  for (const { id } of rows) {
    const results = await readTournament(house, id);
    const best = bestByDay(results).get(today) ?? bestTypedOn(results, today);
    bestByDay(results).set(today, best);
    games.push(...best);
  }
  return games;
}
