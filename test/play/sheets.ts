import { bowl } from "../../src/play/bowl.js";
import { openPlay } from "../../src/play/open-and-close.js";
import { whoIsUp } from "../../src/play/turn.js";

/** Each line's id is its name. */
export function openSheet(names, more = {}) {
  const bowlers = [...names].map((name) => ({ id: name, name, bowlerId: null }));
  return openPlay({ id: "sheet", lanes: [1], discipline: "tenpin", games: 1, bowlers, ...more });
}

/** Two teams on lanes 1 and 2. `terms` holds each side's. */
export function matchSheet(left, right, { terms = [], provisional = false, ...more } = {}) {
  const sheet = openSheet(left + right, { lanes: [1, 2], ...more });
  const each = (value) => Array(sheet.games).fill(value);
  const sides = [left, right].filter(Boolean).map((team, index) => {
    return {
      teamId: team,
      team,
      handicaps: each(0),
      forfeits: each(false),
      targets: each(null),
      points: 0,
      ...terms[index],
    };
  });
  const lines = sheet.lines.map((line) => {
    const side = left.includes(line.id) ? 1 : 2;
    return { ...line, bowlerId: line.id, side, slot: (side === 1 ? left : right).indexOf(line.id) + 1 };
  });
  const match = { matchId: "match", leagueId: "league", league: "League", week: 1, provisional, sides };
  return { ...sheet, pattern: more.pattern ?? "cross", framesPerTurn: 1, lines, match };
}

/** What the server does with an edit. */
export const saved = ({ sheet }) => ({ ...sheet, version: sheet.version + 1 });

export function bowlOn(sheet, lane, ...balls) {
  return balls.reduce(
    (soFar, ball) => saved(bowl(soFar, lane, typeof ball === "number" ? { pins: ball } : ball)),
    sheet,
  );
}

/** Who is up, as `A3` for A's third frame, with a dash for a lane that has nobody. */
export function up(sheet) {
  const turns = sheet.lanes.map((lane) => whoIsUp(sheet).find((turn) => turn.lane === lane));
  return turns.map((turn) => (turn ? `${turn.line.id}${turn.frame}` : "-")).join(" ");
}
