import { useState } from "preact/hooks";
import type { MatchLine, MatchSide } from "../../../../protocol/leagues/match.js";
import type { TypedScores } from "../../../../protocol/leagues/requests.js";
import { parseScore } from "../../../../protocol/sport.js";

export interface TypedLine extends Pick<MatchLine, "bowlerId" | "name" | "slot" | "date"> {
  /** Somebody that the server has not heard of yet. */
  isNew?: boolean;
  games: string[];
}

export interface RecapDraft {
  /** The side's version when typing began, so that nobody else's scores are typed over unseen. */
  version: number;
  lines: TypedLine[];
}

export function draftOf({ version, lines }: MatchSide): RecapDraft {
  return {
    version,
    lines: lines.map(({ bowlerId, name, slot, date, games }) => ({
      bowlerId,
      name,
      slot,
      date,
      games: games.map((game) => game?.typed ?? ""),
    })),
  };
}

/** What has been typed and not saved. It outlasts a reload, and a visit to the roster. */
export function useRecapDraft(
  matchId: string,
  teamId: string,
): [RecapDraft | null, (draft: RecapDraft | null) => void] {
  const slot = `pindeck.recap.${matchId}.${teamId}`;
  const [draft, setDraft] = useState<RecapDraft | null>(() => JSON.parse(sessionStorage.getItem(slot) ?? "null"));

  function keep(next: RecapDraft | null): void {
    if (next) sessionStorage.setItem(slot, JSON.stringify(next));
    else sessionStorage.removeItem(slot);
    setDraft(next);
  }

  return [draft, keep];
}

export function requestOf({ version, lines }: RecapDraft): Pick<TypedScores, "version" | "lines"> {
  return {
    version,
    lines: lines.map(({ bowlerId, name, isNew, slot, date, games }) => ({
      ...(isNew ? { name } : { bowlerId }),
      slot,
      date,
      games: games.map((typed) => typed.trim() || null),
    })),
  };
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
