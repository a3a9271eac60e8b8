// How a sheet lies in the database: a Sheet row with its setup, and a Game row for each card.
import { scoreCard } from "../../play/score-card.js";
import type { Card, Line, Person, Sheet } from "../../play/sheet.js";

export type Setup = Pick<Sheet, "games" | "pattern" | "framesPerTurn" | "removed" | "match"> & {
  lines: Omit<Line, "cards">[];
};

export interface GameRow {
  lineId: string;
  number: number;
  bowlerId: string | null;
  card: Card;
  total: number;
  whole: boolean;
}

export interface SheetRow extends Pick<Sheet, "id" | "version" | "discipline" | "lanes" | "closed"> {
  setup: Setup;
  games: Pick<GameRow, "lineId" | "number" | "card">[];
  names: Record<string, string> | null;
}

type Naming = <P extends Person>(person: P) => P;

/** A known bowler's name is stored with the bowler alone, so that it can be changed or erased in one place. */
const nameless: Naming = (person) => (person.bowlerId ? { ...person, name: "" } : person);

const nameLine = <L extends Omit<Line, "cards">>(line: L, name: Naming): L =>
  name(line.baker ? { ...line, baker: line.baker.map(name) } : line);

const nameCard = (card: Card, name: Naming): Card => (card.relief ? { ...card, relief: name(card.relief) } : card);

export function setupOf({ games, pattern, framesPerTurn, lines, removed, match }: Sheet): Setup {
  return {
    games,
    pattern,
    framesPerTurn,
    lines: lines.map(({ cards, ...line }) => nameLine(line, nameless)),
    removed: removed.map(nameless),
    match,
  };
}

export function gameRowOf(sheet: Sheet, line: Line, number: number): GameRow {
  const card = line.cards[number - 1]!;
  const { total, complete } = scoreCard(sheet.discipline, card);
  const whole = complete && card.kind === "bowled" && !card.credit?.frames.length && !card.relief;
  return { lineId: line.id, number, bowlerId: line.bowlerId, card: nameCard(card, nameless), total, whole };
}

export function sheetOf({ setup, games, names, ...sheet }: SheetRow): Sheet {
  const named: Naming = (person) => (person.bowlerId ? { ...person, name: names?.[person.bowlerId] ?? "" } : person);
  const cardsOf = (lineId: string): Card[] =>
    games
      .filter((game) => game.lineId === lineId)
      .sort((a, b) => a.number - b.number)
      .map(({ card }) => nameCard(card, named));
  return {
    ...sheet,
    ...setup,
    lines: setup.lines.map((line) => ({ ...nameLine(line, named), cards: cardsOf(line.id) })),
    removed: setup.removed.map(named),
  };
}
