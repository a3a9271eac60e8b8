import fc from "fast-check";
import { expect, test } from "vitest";
import { numbersTo, sum } from "../../src/competition/lists.js";
import { checkTournament } from "../../src/tournament/edits/check.js";
import { withCut, withRollOff } from "../../src/tournament/edits/rulings.js";
import { withTyped } from "../../src/tournament/edits/scores.js";
import { earnedIn, flagsOf } from "../../src/tournament/results/cut.js";
import { finishersOf, prizeOf } from "../../src/tournament/results/final.js";
import { Results } from "../../src/tournament/results/results.js";
import { isOver } from "../../src/tournament/results/status.js";
import { lineId, scoreKey, stageOf } from "../../src/tournament/tournament.js";
import { seeded } from "../support/balls.js";

// Few different scores and averages, so that ties are common.
const score = fc.constantFrom(180, 189, 198, 207);
const day = fc.record({
  averages: fc.array(fc.constantFrom(null, 190, 200, 220), { minLength: 8, maxLength: 14 }),
  entrySize: fc.integer({ min: 1, max: 2 }),
  advance: fc.integer({ min: 2, max: 8 }),
  final: fc.constantFrom({ kind: "stepladder" }, { kind: "bracket" }, { kind: "round-robin", bonus: 30, carry: true }),
  prizes: fc.array(fc.integer({ min: 1, max: 50_000 }), { maxLength: 8 }),
  scores: fc.infiniteStream(score),
  corrections: fc.array(fc.record({ which: fc.nat(), pins: fc.constantFrom(100, 189, 300) }), { maxLength: 4 }),
});

function entered({ averages, entrySize, advance, final, prizes }) {
  const stages = [{ kind: "pins", games: 2, advance }, final];
  const event = { id: "event", name: "Open", entrySize, stages, prizes, fee: [], divisions: [] };
  const entries = averages.map((average, index) => ({
    ...{ id: `entry${index}`, eventId: event.id, number: index + 1, name: `Entry ${index}`, starts: {}, scores: {} },
    bowlers: numbersTo(entrySize).map((seat) => ({ id: `bowler${index}-${seat}`, average })),
  }));
  return {
    setup: { discipline: "tenpin", handicap: { percent: 90, basis: 210, max: null }, events: [event] },
    entries: Object.fromEntries(entries.map((entry) => [entry.id, entry])),
    ...{ squads: {}, rulings: {}, people: new Map() },
  };
}

/** Bowls the whole event, with a roll-off for every tie that needs one. */
function bowled(drawn) {
  let results = new Results(entered(drawn));
  const [qualifying, final] = [1, 2].map((number) => stageOf(results.tournament, "event", number));
  function save(tournament) {
    checkTournament(new Results(tournament), results.tournament);
    results = new Results(tournament);
  }
  function type(at, cells) {
    const typed = cells.map(({ entryId, game, seat }) => ({ entryId, game, seat, pins: drawn.scores.next().value }));
    save(withTyped(results.tournament, at, typed, false));
  }
  function rollOff(at, rows) {
    const seats = rows.flatMap(({ entry }, index) =>
      entry.bowlers.map((_, seat) => [lineId(entry.id, seat), { pins: 10 + 5 * index }]),
    );
    const entryIds = rows.map(({ entry }) => entry.id);
    save(withRollOff(results, at, { id: "roll-off", entryIds, frames: 2, scores: Object.fromEntries(seats) }));
  }

  const everyGame = results.stage(qualifying).rows.flatMap(({ cells }) => cells.flat());
  type(qualifying, everyGame);
  for (const tie of earnedIn(results, qualifying).ties) rollOff(qualifying, tie.rows);
  save(withCut(results, qualifying, {}));
  while (!isOver(results, final.event)) {
    const { sides, isOver: isLevel } = results
      .stage(final)
      .meetings.find((meeting) => (final.stage.kind === "round-robin" ? !meeting.isOver : !meeting.winner));
    const [rows, cells] = [sides.map(({ row }) => row), sides.flatMap((side) => side.cells.flat())];
    if (isLevel) rollOff(final, rows);
    else type(final, cells);
  }
  return { results, qualifying, final };
}

/** Worked out here from the scores alone. */
function qualifyingTotal({ bowlers, scores }) {
  const handicap = ({ average }) => (average === null ? 0 : Math.max(0, Math.floor((9 * (210 - average)) / 10)));
  const pins = Object.entries(scores).flatMap(([key, { pins }]) => (key.startsWith("1.") ? pins : []));
  return sum(pins) + 2 * sum(bowlers.map(handicap));
}

const idsOf = (entries) => entries.map(({ id }) => id);

test("everybody has one place, the best go on, and the prize list is paid to the cent", () => {
  const property = fc.property(day, (drawn) => {
    const { results, final } = bowled(drawn);
    const finishers = finishersOf(results, final.event);
    const entries = finishers.map(({ item }) => item.entry);
    expect(idsOf(entries).sort()).toEqual(Object.keys(results.tournament.entries).sort());
    finishers.forEach(({ place }, index) => expect([index + 1, finishers[index - 1]?.place]).toContain(place));
    expect(idsOf(entries.slice(0, drawn.advance)).sort()).toEqual(idsOf(results.field(final)).sort());

    const totals = entries.map(qualifyingTotal);
    const [went, stayed] = [totals.slice(0, drawn.advance), totals.slice(drawn.advance)];
    expect(Math.min(...went)).toBeGreaterThanOrEqual(Math.max(...stayed));
    expect(stayed).toEqual(stayed.toSorted((a, b) => b - a));
    expect(sum(finishers.map(prizeOf))).toBe(sum(drawn.prizes));
  });
  fc.assert(property, seeded(60));
});

test("a correction changes neither who went on nor who met whom, and says when the cut would differ", () => {
  const property = fc.property(day, (drawn) => {
    const { results: before, qualifying, final } = bowled(drawn);
    const all = Object.values(before.tournament.entries).flatMap((entry) =>
      [qualifying, final].flatMap((at) =>
        [1, 2].flatMap((game) => (entry.scores[scoreKey(at.number, game, 0)] ? { at, entryId: entry.id, game } : [])),
      ),
    );
    let { tournament } = before;
    for (const { which, pins } of drawn.corrections) {
      const { at, ...place } = all[which % all.length];
      tournament = withTyped(tournament, at, [{ ...place, seat: 0, pins }], false);
    }
    const after = new Results(tournament);
    checkTournament(after);
    const pairings = (results) =>
      results.stage(final).meetings.map(({ sides }) => sides.map((side) => side?.row.entry.id));
    expect(pairings(after)).toEqual(pairings(before));

    const went = after.field(final);
    const stayed = after.field(qualifying).filter((entry) => !went.includes(entry));
    if (Math.max(...stayed.map(qualifyingTotal)) > Math.min(...went.map(qualifyingTotal))) {
      expect(flagsOf(after, qualifying).join()).toContain("A score has changed since the cut");
    }
    if (drawn.corrections.length === 0) expect(flagsOf(after, qualifying)).toEqual([]);
  });
  fc.assert(property, seeded(60));
});

test.each([2, 3, 8, 9, 24])(
  "in a round robin of %i, everybody meets everybody once before the position round",
  (count) => {
    const tournament = entered({ averages: Array(count).fill(200), entrySize: 1, prizes: [] });
    tournament.setup.events[0].stages = [{ kind: "round-robin", bonus: 30 }];
    const { meetings } = new Results(tournament).stage(stageOf(tournament, "event", 1));
    const pairs = meetings.flatMap(({ sides, isBye }) =>
      isBye
        ? []
        : sides
            .map(({ row }) => row.seed)
            .sort()
            .join(),
    );
    expect(pairs).toHaveLength((count * (count - 1)) / 2);
    expect(new Set(pairs).size).toBe(pairs.length);
    expect(meetings.filter(({ isBye }) => isBye)).toHaveLength(count % 2 === 0 ? 0 : count);
  },
);
