import { describe, expect, test } from "vitest";
import {
  BEHIND,
  bowlerRules,
  centreRules,
  laneRules,
  leagueRules,
  sheetRules,
} from "../../src/web/shared/live/versions.js";

const game = (total) => ({ total });
const sheet = (version, id = "s") => ({
  id,
  version,
  match: null,
  lines: [
    { id: "ann", games: [game(150), game(20)] },
    { id: "bob", games: [game(140), game(30)] },
  ],
});
const lane = (number, version, onIt = null) => ({ number, version, sheet: onIt });
const roll = (version, more = {}) => ({
  sheetId: "s",
  version,
  lane: 3,
  line: "bob",
  game: 2,
  score: game(37),
  up: [{ line: "ann" }],
  last: [],
  status: "open",
  ...more,
});
const totals = ({ lines }) => lines.map((line) => line.games.map(({ total }) => total));

describe("a sheet", () => {
  test("takes the next roll into one game of one line", () => {
    const next = sheetRules.roll(sheet(4), roll(5, { match: { lead: 7 } }));
    expect(totals(next)).toEqual([
      [150, 20],
      [140, 37],
    ]);
    expect(next).toMatchObject({ version: 5, up: [{ line: "ann" }], match: { lead: 7 } });
  });

  test("ignores a repeated roll, an older view and another sheet's roll", () => {
    const held = sheet(4);
    expect(sheetRules.roll(held, roll(4))).toBe(held);
    expect(sheetRules.view(held, { view: sheet(3) })).toBe(held);
    expect(sheetRules.roll(held, roll(5, { sheetId: "other" }))).toBe(held);
  });

  test("is behind when a version is missing", () => {
    expect(sheetRules.roll(sheet(4), roll(6))).toBe(BEHIND);
  });
});

describe("a lane", () => {
  test("counts a roll in its own version, so that a late view cannot take the ball back", () => {
    const rolled = laneRules.roll(lane(3, 10, sheet(4)), roll(5));
    expect(laneRules.view(rolled, { view: lane(3, 10, sheet(4)) })).toBe(rolled);
  });

  test("takes a roll from the other lane of its pair", () => {
    expect(laneRules.roll(lane(4, 10, sheet(4)), roll(5)).sheet.version).toBe(5);
  });

  test("is behind when a sheet that it never heard of bowls on it, but not next door", () => {
    const nextDoor = lane(4, 10);
    expect(laneRules.roll(lane(3, 10), roll(2))).toBe(BEHIND);
    expect(laneRules.roll(nextDoor, roll(2))).toBe(nextDoor);
  });
});

describe("the centre", () => {
  const centre = { name: "Maple", lanes: [lane(2, 1), lane(3, 10, sheet(4)), lane(4, 8, sheet(4))] };
  const versions = ({ lanes }) => lanes.map(({ number, version }) => [number, version]);

  test("moves both lanes of a pair on one roll", () => {
    expect(versions(centreRules.roll(centre, roll(5)))).toEqual([
      [2, 1],
      [3, 11],
      [4, 9],
    ]);
    expect(centreRules.roll(centre, roll(7))).toBe(BEHIND);
  });

  test("takes one lane and keeps the rest", () => {
    const next = centreRules.view(centre, { lane: 1, view: { name: "Maple", lanes: [lane(1, 1)] } });
    expect(versions(next)).toEqual([
      [1, 1],
      [2, 1],
      [3, 10],
      [4, 8],
    ]);
  });

  test("drops the lanes that a whole view lacks, and keeps a newer copy of the others", () => {
    const next = centreRules.view(centre, { view: { name: "Oak", lanes: [lane(2, 2), lane(3, 9)] } });
    expect([next.name, versions(next)]).toEqual([
      "Oak",
      [
        [2, 2],
        [3, 10],
      ],
    ]);
  });
});

describe("a bowler", () => {
  const held = { bowler: { name: "Robert" }, sheet: sheet(4) };

  test("is renamed, and follows their sheet's rolls", () => {
    expect(bowlerRules.view(held, { view: { ...held, bowler: { name: "Bob" } } }).bowler.name).toBe("Bob");
    expect(bowlerRules.roll(held, roll(5)).sheet.version).toBe(5);
    expect(bowlerRules.view(held, { view: { ...held, sheet: sheet(3) } })).toBe(held);
  });

  test("asks again before moving to another sheet", () => {
    expect(bowlerRules.view(held, { view: { ...held, sheet: sheet(1, "next") } })).toBe(BEHIND);
  });
});

describe("a league", () => {
  const held = {
    standings: { version: 7, week: 3, teams: [{ id: "a", won: 5, projected: 5 }] },
    matches: [{ id: "m", sides: [{ teamId: "a", team: "Aces", totals: [0] }] }],
  };
  const progress = (version) => ({
    version,
    week: 3,
    teams: [{ id: "a", projected: 7 }],
    matches: [{ id: "m", sides: [{ teamId: "a", totals: [412] }] }],
  });

  test("lays progress over a view of the same version", () => {
    const next = leagueRules.progress(held, progress(7));
    expect(next.standings.teams).toEqual([{ id: "a", won: 5, projected: 7 }]);
    expect(next.matches[0].sides).toEqual([{ teamId: "a", team: "Aces", totals: [412] }]);
  });

  test("ignores older progress, and is behind newer", () => {
    expect(leagueRules.progress(held, progress(6))).toBe(held);
    expect(leagueRules.progress(held, progress(8))).toBe(BEHIND);
  });
});
