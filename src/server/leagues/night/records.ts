import { entersAverage } from "../../../competition/score.js";
import { sharesALine } from "../../../league/season/rules.js";
import type { Match, Season } from "../../../league/season/season.js";
import type { Db } from "../../platform/database/database.js";
import type { Prisma } from "../../platform/database/generated/client.js";

/**
 * Keeps bowlers' records in step when a total replaces a bowled game, and when that is undone. It reaches a line that
 * is gone and a match's earlier sheets too.
 */
export async function countOnlyLaneGames(db: Db, before: Season, after: Season): Promise<void> {
  const onLanesIn = (season: Season, other: Season): Map<string, Prisma.GameWhereInput> => {
    const shared = new Set(other.matches);
    const games = season.matches.filter((match) => !shared.has(match)).flatMap((match) => laneGamesOf(season, match));
    return new Map(games.map((game) => [JSON.stringify(game), game]));
  };
  const [was, now] = [onLanesIn(before, after), onLanesIn(after, before)];
  for (const [key, where] of was) if (!now.has(key)) await db.game.updateMany({ where, data: { whole: false } });
  for (const [key, game] of now) {
    const where = { ...game, card: { path: ["kind"], equals: "bowled" } };
    if (!was.has(key)) await db.game.updateMany({ where, data: { whole: true } });
  }
}

function laneGamesOf(season: Season, { week, sides }: Match): Prisma.GameWhereInput[] {
  if (sharesALine(season.rules)) return [];
  const sheet = { ownerId: season.id, setup: { path: ["match", "round"], equals: week } };
  return sides
    .flatMap(({ lines }) => lines)
    .flatMap(({ bowlerId, games }) =>
      games.flatMap((score, index) =>
        bowlerId && entersAverage(score) && score.onLanes
          ? { sheet, bowlerId, number: index + 1, total: score.pins }
          : [],
      ),
    );
}
