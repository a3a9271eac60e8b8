// A bracket of eight over three games. On a tie both go through, so a later match may have three or more.
import { levels, placesOf } from "../../competition/ranking.js";
import { tallyOf, type Field, type Tally } from "../field.js";
import type { Pot } from "../pot.js";
import { winsOf, type Finisher, type Win } from "./prizes.js";

export interface Rival extends Tally {
  bowlerId: string;
}

export interface BracketMatch {
  /** From 1. */
  round: number;
  game: number;
  /** Those who have reached it so far. */
  rivals: Rival[];
  /** Whether everybody has reached it who is going to. */
  isSet: boolean;
  /** Null until it is decided. */
  winners: Rival[] | null;
}

export interface Bracket {
  number: number;
  matches: BracketMatch[];
  /** Those who have not lost. */
  alive: string[];
  isOver: boolean;
  wins: Win[];
}

export function playBracket(pot: Pot, field: Field, index: number, prizes: number[]): Bracket {
  const matches: BracketMatch[] = [];
  let feeders = pot.draw![index]!.map((id): string[] | null => (id === null ? [] : [id]));
  for (const [at, game] of pot.games.entries()) {
    const round = Array.from({ length: feeders.length / 2 }, (_, pair): BracketMatch => {
      const both = feeders.slice(2 * pair, 2 * pair + 2);
      const rivals = both
        .flatMap((ids) => ids ?? [])
        .map((bowlerId) => ({ bowlerId, ...tallyOf(pot, field, bowlerId, game) }));
      const isSet = !both.includes(null);
      const best = Math.max(...rivals.map(({ pins }) => pins));
      const isDecided = isSet && (rivals.length === 1 || rivals.every(({ final }) => final));
      return {
        round: at + 1,
        game,
        rivals,
        isSet,
        winners: isDecided ? rivals.filter(({ pins }) => pins === best) : null,
      };
    });
    matches.push(...round);
    feeders = round.map(({ winners }) => winners && winners.map(({ bowlerId }) => bowlerId));
  }

  const isOver = matches.at(-1)!.winners !== null;
  const alive = matches.filter(({ winners }) => !winners).flatMap(({ rivals }) => rivals);
  const number = index + 1;
  return {
    number,
    matches,
    alive: (isOver ? matches.at(-1)!.winners! : alive).map(({ bowlerId }) => bowlerId),
    isOver,
    wins: isOver ? winsOf(prizes, finishersOf(matches), `in bracket ${number}`) : [],
  };
}

/** The finalists by their scores, and then those who lost in each earlier round, all level. */
function finishersOf(matches: BracketMatch[]): Finisher[] {
  const { rivals: finalists, round: last } = matches.at(-1)!;
  const losersOf = ({ rivals, winners }: BracketMatch): Rival[] => rivals.filter((rival) => !winners!.includes(rival));
  const order = levels(finalists, ({ pins }) => pins);
  for (let round = last - 1; round > 0; round--)
    order.push(matches.filter((match) => match.round === round).flatMap(losersOf));
  return placesOf(order).map(({ item, place }) => ({ bowlerIds: [item.bowlerId], place }));
}
