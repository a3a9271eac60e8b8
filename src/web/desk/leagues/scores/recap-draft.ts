import type { MatchLine, MatchSide } from "../../../../protocol/leagues/match.js";
import type { TypedSide } from "../../../../protocol/leagues/requests.js";
import { parseScore } from "../../../../protocol/sport.js";

export interface TypedLine extends Pick<MatchLine, "bowlerId" | "name" | "slot" | "date"> {
  /** Somebody that the server has not heard of yet. */
  isNew?: boolean;
  games: string[];
  /** For a bowler who changes position, each game's. */
  slots?: (number | null)[];
}

export interface RecapDraft {
  /** The side's version when typing began, so that nobody else's scores are typed over unseen. */
  version: number;
  lines: TypedLine[];
  /** The day of a make-up or a pre-bowl. Empty when it has been cleared, and left out on an ordinary night. */
  date?: string;
}

export function draftOf({ version, lines }: MatchSide, date?: string): RecapDraft {
  return {
    version,
    date,
    lines: lines.map(({ bowlerId, name, slot, date, games }) => ({
      bowlerId,
      name,
      slot,
      date,
      games: games.map((game) => game?.typed ?? ""),
      slots: games.map((game) => (game && game.slot !== slot ? game.slot : null)),
    })),
  };
}

export function requestOf({ version, lines, date }: RecapDraft): TypedSide {
  const typed = lines.map((line, row) => {
    const { bowlerId, name, isNew, slot, slots, date, games } = line;
    // Where two rows have a score for one position, the server finds the later row a position that is free.
    const place = clashes(line, lines.slice(0, row)) ? {} : { slot, slots };
    return { ...(isNew ? { name } : { bowlerId }), ...place, date, games: games.map((text) => text.trim() || null) };
  });
  return { version, lines: typed, date: date || undefined };
}

function clashes(line: TypedLine, others: TypedLine[]): boolean {
  const slotHeld = ({ games, slot, slots }: TypedLine, game: number): number | undefined =>
    /^\s*([px]|$)/i.test(games[game]!) ? undefined : (slots?.[game] ?? slot);
  return line.games.some(
    (_, game) => slotHeld(line, game) && others.some((other) => slotHeld(other, game) === slotHeld(line, game)),
  );
}

/** Why a box does not hold a score, if it does not. */
export function mistakeIn(typed: string, best: number): string | undefined {
  try {
    parseScore(typed, best);
    return undefined;
  } catch (refusal) {
    return (refusal as Error).message;
  }
}

/** Whether the draft would change or take away a game that is saved. */
export function overwrites(side: MatchSide, { lines }: RecapDraft): boolean {
  return side.lines.some(({ bowlerId, slot, games }) => {
    const typed = lines.find((line) => !line.isNew && line.bowlerId === bowlerId && line.slot === slot);
    return games.some((game, index) => game && game.typed !== typed?.games[index]?.trim());
  });
}
