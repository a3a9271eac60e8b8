import { disciplines, type DisciplineName } from "../scoring/discipline.js";
import { refuse } from "../scoring/refusal.js";
import { checkLineup, type Newcomer } from "./lineup.js";
import { blankCard, cardOf, hasBalls, MAX_GAMES, type Edit, type Line, type Sheet } from "./sheet.js";

export interface OpenPlay {
  id: string;
  lanes: number[];
  discipline: DisciplineName;
  games: number;
  bowlers: Newcomer[];
}

/** A new sheet. On a pair, the first half of the bowlers take the left lane unless they say otherwise. */
export function openPlay({ id, lanes, discipline, games, bowlers }: OpenPlay): Sheet {
  const lines = bowlers.map((bowler, index): Line => ({
    ...bowler,
    side: lanes.length === 1 ? 1 : (bowler.side ?? (index < bowlers.length / 2 ? 1 : 2)),
    slot: 0,
    cards: Array.from({ length: games }, () => blankCard()),
  }));
  return checkLineup({
    id,
    version: 0,
    discipline,
    lanes,
    games,
    pattern: "fixed",
    framesPerTurn: disciplines[discipline].framesPerTurn,
    closed: false,
    lines: lines.sort((a, b) => a.side - b.side),
    removed: [],
    owner: null,
    match: null,
  });
}

export function addGame(sheet: Sheet): Edit {
  if (sheet.match) refuse("match_length", "The league sets the number of games in a match.");
  if (sheet.games === MAX_GAMES) refuse("too_many_games", `A sheet holds at most ${MAX_GAMES} games. Start a new one.`);
  const games = sheet.games + 1;
  const lines = sheet.lines.map((line) => ({
    ...line,
    cards: [...line.cards, blankCard(line.hasLeft ? "out" : "bowled")],
  }));
  return { sheet: { ...sheet, games, lines }, entry: { kind: "add-game", game: games } };
}

/** Takes away the last game, while nobody has begun it. */
export function removeGame(sheet: Sheet, game: number): Edit {
  if (sheet.match) refuse("match_length", "The league sets the number of games in a match.");
  const cards = sheet.lines.map((line) => cardOf(line, game));
  if (game < sheet.games)
    refuse("not_last_game", `Only the last game can be removed, and that is game ${sheet.games}.`);
  if (game === 1) refuse("only_game", "That is the only game. Close the sheet instead.");
  if (cards.some(hasBalls)) refuse("has_balls", `Game ${game} has begun, so it cannot be removed.`);
  const lines = sheet.lines.map((line) => ({ ...line, cards: line.cards.slice(0, -1) }));
  return { sheet: { ...sheet, games: game - 1, lines }, entry: { kind: "remove-game", game } };
}

export function moveSheet(sheet: Sheet, lanes: number[]): Edit {
  const [before, after] = [sheet.lanes.join("-"), lanes.join("-")];
  if (before === after) refuse("same_lanes", `The sheet is already on ${after}.`);
  if (!sheet.match && lanes.length > 1 && sheet.lines.every(({ side }) => side === sheet.lines[0]!.side)) {
    refuse("one_lane", "This sheet bowls on one lane, so name one lane.");
  }
  return { sheet: checkLineup({ ...sheet, lanes }), entry: { kind: "move", before, after } };
}

export function closeSheet(sheet: Sheet): Edit {
  return { sheet: { ...sheet, closed: true }, entry: { kind: "close" } };
}

export function reopenSheet(sheet: Sheet, lanes: number[]): Edit {
  if (!sheet.closed) refuse("not_closed", `That sheet is on lane ${sheet.lanes.join(" and ")} already.`);
  const placed = lanes.join() === sheet.lanes.join() ? sheet : moveSheet(sheet, lanes).sheet;
  return { sheet: { ...placed, closed: false }, entry: { kind: "reopen", after: lanes.join("-") } };
}
