import fc from "fast-check";
import { expect, test } from "vitest";
import { BowlingGame } from "../../src/index.js";
import { disciplineNames } from "../../src/scoring/discipline.js";
import { seeded } from "../support/balls.js";

/** Bowls real pins and scores a flat list of balls, the way that one is taught. It shares no code with the scorer. */
function bowlPlainly(name, nextBall) {
  const values = name === "fivepin" ? [2, 3, 5, 3, 2] : Array(10).fill(1);
  const all = values.map((_, index) => index + 1);
  const worth = (pins) => pins.reduce((sum, pin) => sum + values[pin - 1], 0);
  const tries = ["candlepin", "duckpin", "fivepin"].includes(name) ? 3 : 2;
  const strikeAt = { notap9: 9, notap8: 8 }[name] ?? worth(all);
  const reported = [];
  const counted = [];

  /** Bowls at one rack, and says with which ball it was cleared, or 0. */
  function bowlRack(limit) {
    let standing = all;
    for (let ball = 1; ball <= limit; ball++) {
      const { leave, foul } = nextBall();
      const left = standing.filter((pin) => leave & (1 << (pin - 1)));
      const felled = worth(standing) - worth(left);
      reported.push({ standing: left, pins: felled, foul });
      if (foul && name !== "fivepin") {
        counted.push(0);
        if (ball > 1) standing = left;
        if (standing.length === 0) return 0;
      } else if (ball === 1 ? felled >= strikeAt : left.length === 0) {
        counted.push(worth(standing));
        return ball;
      } else {
        counted.push(felled);
        standing = left;
      }
    }
    return 0;
  }

  const frames = [];
  for (let frame = 1; frame <= 10; frame++) {
    const start = counted.length;
    const free = name === "369" && frame % 3 === 0;
    if (free) counted.push(10);
    const clearedBy = free ? 1 : bowlRack(tries);
    const marked = clearedBy === 1 || clearedBy === 2;
    if (frame === 10 && name !== "current-frame" && (marked || tries === 3)) {
      while (counted.length < start + 3) bowlRack(start + 3 - counted.length);
    }
    frames.push({ start, end: counted.length, clearedBy, marked });
  }

  let running = 0;
  const totals = frames.map(({ start, end, clearedBy, marked }) => {
    if (name === "current-frame" && marked) return (running += clearedBy === 1 ? 30 : 10 + counted[start]);
    return (running += counted.slice(start, marked ? start + 3 : end).reduce((a, b) => a + b));
  });
  const penalty = name === "fivepin" ? 15 * reported.filter(({ foul }) => foul).length : 0;
  return { reported, totals, total: Math.max(0, running - penalty) };
}

const ball = fc.record({
  leave: fc.oneof(fc.constantFrom(0, 0, 1, 16, 512, 576), fc.nat(1023)),
  foul: fc.nat(11).map((die) => die === 5),
});

test.each(disciplineNames)("%s agrees with a plain second scorer, and its total never passes max", (name) => {
  const property = fc.property(fc.array(ball, { minLength: 30, maxLength: 30 }), fc.boolean(), (stream, byCount) => {
    const balls = stream.values();
    const plain = bowlPlainly(name, () => balls.next().value);
    const game = new BowlingGame(name);
    let best = Infinity;
    for (const { standing, pins, foul } of plain.reported) {
      expect(game.card().complete).toBe(false);
      game.roll(byCount ? { pins, foul } : { standing, foul });
      const { total, max } = game.card();
      expect(Math.max(total, plain.total) <= max && max <= best).toBe(true);
      best = max;
    }
    expect(game.card()).toMatchObject({ complete: true, total: plain.total, max: plain.total });
    expect(game.card().frames.map(({ total }) => total)).toEqual(plain.totals);
  });
  fc.assert(property, seeded(150));
});
