import { expect, test } from "vitest";
import { Figures } from "../../src/league/results/figures.js";
import { withStarters } from "../../src/league/season/line-up.js";
import { mergeMembers } from "../../src/league/season/merge.js";
import { removeBowler } from "../../src/league/season/removal.js";
import { matchFor, recap, seasonOf, sideIn } from "./seasons.js";

const teams = { Owls: { Ada: 150, Bo: 200 }, Jays: { Cy: 160, Di: 170 } };
const baker = seasonOf(teams, { format: "baker" }, { games: 1 });
const bowled = recap(recap(baker, 1, "Owls", "Ada 150"), 1, "Jays", "Cy 150");

test("a partner who has bowled in roster order cannot be removed, or merged with an opponent", () => {
  expect(removeBowler(baker, "Bo").members).toHaveLength(3);
  expect(() => removeBowler(bowled, "Bo")).toThrow("Bo is in a lineup of week 1");
  expect(() => mergeMembers(bowled, "Bo", { id: "Di", name: "Di" })).toThrow("both bowled in one match");
});

test("a partner who bowls for the other team is not in their own team's line too", () => {
  expect(sideIn(recap(baker, 1, "Jays", "Bo 150"), 1, "Owls").lines[0].crew.map(({ bowlerId }) => bowlerId)).toEqual([
    "Ada",
    null,
  ]);
});

test("a partner alone cannot be absent", () => {
  const match = matchFor(baker, 1, "Owls");
  const starters = [{ bowlerId: "Ada" }, { bowlerId: "Bo", absent: true }];
  expect(() => withStarters(new Figures(baker).lookup, match, match.sides[0], starters)).toThrow(
    "Bo has no absent score",
  );
});

test("a score for the average alone gives no handicap for the gap that it leaves", () => {
  const even = seasonOf(
    { Owls: { Ada: 180, Bo: 180 }, Jays: { Cy: 180, Di: 180 } },
    { handicap: { team: "difference" } },
    { games: 1 },
  );
  const season = recap(recap(even, 1, "Owls", "Ada 180", "Bo x170"), 1, "Jays", "Cy 170", "Di 170");
  expect([sideIn(season, 1, "Owls").totals, sideIn(season, 1, "Jays").totals]).toEqual([[180], [340]]);
});
