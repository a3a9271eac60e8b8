import { expect, test } from "vitest";
import { bowlerKey, displayName } from "../../../src/server/import/read/names.js";
import { nearlyMatches } from "../../../src/server/import/read/near.js";
import { scores, workOut } from "./samples.js";

test.each([
  ["Wren, Ada", "Ada Wren"],
  ["O'NEIL-SMITH, PAT", "Pat O'Neil-Smith"],
  ["MCKAY, JJ", "JJ McKay"],
  ["Lee, Robert Jr.", "Robert Lee Jr."],
  ["Robert Lee, Jr.", "Robert Lee, Jr."],
  ["Ada van der Berg", "Ada van der Berg"],
  ["=SUM(A1, B1)", "=SUM(A1, B1)"],
  ["山田 太郎", "山田 太郎"],
])("%s is kept as %s", (typed, kept) => expect(displayName(typed)).toBe(kept));

test.each([
  ["Ada Wren", "Ada Wrenn", true],
  ["Ada Wren", "Ada Wern", true],
  ["Ada Wren", "A. Wren", true],
  ["Ada Wren", "Ada W.", true],
  ["Ada Wren", "Ada M Wren", true],
  ["Ada Wren", "Wren Ada", true],
  ["Robert Lee", "Bob Lee", true],
  ["Ada Wren", "Tom Wren", false],
  ["Ada Wren", "Ada Finch", false],
  ["Bowler 11", "Bowler 12", false],
  ["Bowler 1", "Bowler 12", false],
  ["Team 1 Anchor", "Team 2 Anchor", false],
  ["Substitute A", "Substitute B", false],
])("%s and %s may be one bowler: %s", (a, b, near) => {
  expect(nearlyMatches(bowlerKey(a), bowlerKey(b))).toBe(near);
  expect(nearlyMatches(bowlerKey(b), bowlerKey(a))).toBe(near);
});

test("a slip is asked about, with or without a roster", async () => {
  for (const roster of [undefined, null]) {
    const { notes } = await workOut(scores.replace("Ada Wren,155", "Ada Wrenn,155"), roster);
    expect(notes).toMatchObject([
      { row: 12, message: expect.stringContaining('"Ada Wrenn" a new bowler, or "Ada Wren"?') },
    ]);
  }
});

test("two names that bowl in one week are two people", async () => {
  const { notes } = await workOut(scores.replace("Hal Sky", "Ada Wrenn"));
  expect(notes.map(({ message }) => message)).toEqual([
    '"Ada Wrenn" is not on the roster, so has no entering average.',
  ]);
});
