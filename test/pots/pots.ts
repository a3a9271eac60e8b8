import { MISSED, NOT_BOWLED } from "../../src/pots/field.js";
import { byBowler, settle } from "../../src/pots/settle.js";

/** Each bowler's games, as `"200 a ."`: a is absent, and a dot is still to come. `+20` first is a handicap. */
export function fieldOf(scores, more = {}) {
  const bowlers = Object.entries(scores).map(([id, text]) => {
    const [, handicap = 0, typed] = /^(?:\+(\d+) )?(.*)$/.exec(text);
    const games = typed
      .split(" ")
      .map((game) => ({ a: MISSED, ".": NOT_BOWLED })[game] ?? { scratch: Number(game), finished: true, frames: 0 });
    return [
      id,
      {
        id,
        name: id,
        heading: "",
        group: null,
        bar: null,
        expected: true,
        handicap: Number(handicap),
        provisional: false,
        games,
      },
    ];
  });
  return {
    games: bowlers[0][1].games.length,
    bowlers: new Map(bowlers),
    kind: "night",
    hasBegun: false,
    date: "2026-09-01",
    startTime: null,
    ...more,
  };
}

export function potOf(terms = {}) {
  return {
    ...{
      id: "pot",
      name: "Pot",
      kind: "brackets",
      entryCents: 500,
      prizes: [2500, 1000],
      seriesPrizes: [],
      sharesTakings: false,
    },
    ...{
      handicap: false,
      games: [1, 2, 3],
      byes: null,
      marks: 1,
      closedTo: [],
      entries: [],
      draw: null,
      drawnByScore: false,
      calledOff: false,
      handovers: [],
      log: [],
    },
    ...terms,
  };
}

export const entriesOf = (counts) =>
  Object.entries(counts).map(([bowlerId, count]) => ({ bowlerId, count, pay: "cash" }));

/** Everybody has one entry, and unless `terms` has a draw they are drawn in the order given. */
export function played(scores, terms = {}) {
  const ids = Object.keys(scores);
  return settle(
    potOf({ entries: entriesOf(Object.fromEntries(ids.map((id) => [id, 1]))), draw: [ids], ...terms }),
    fieldOf(scores),
  );
}

export const winnings = ({ wins }) =>
  Object.fromEntries(byBowler(wins).map(({ bowlerId, cents }) => [bowlerId, cents]));
