import type { HighScore } from "../../protocol/centre/centre.js";
import { DisciplineName } from "../../protocol/fields.js";
import type { Reader } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { StoredSetup } from "../sheets/stored-json.js";
import { bowlingDays, LONGEST_DAY_MS } from "./centre.js";

export const HIGH_SCORES = 10;

/** `typed` are today's games that are on no sheet. */
export async function highScores({ db }: House, typed: HighScore[]): Promise<HighScore[]> {
  const listed: HighScore[] = [];
  for (const score of [...(await gamesOfToday(db)), ...typed].sort((a, b) => b.total - a.total)) {
    const above = listed.filter(({ discipline }) => discipline === score.discipline);
    if (above.length < HIGH_SCORES) listed.push(score);
  }
  return listed;
}

async function gamesOfToday(db: Reader): Promise<HighScore[]> {
  const bowlingDay = await bowlingDays(db);
  const today = bowlingDay(new Date());
  const sheets = await db.sheet.findMany({
    where: { openedAt: { gt: new Date(Date.now() - LONGEST_DAY_MS) } },
    include: { games: { where: { whole: true }, select: { lineId: true, total: true, bowler: true } } },
    orderBy: { openedAt: "asc" },
  });
  return sheets
    .filter(({ openedAt }) => bowlingDay(openedAt) === today)
    .flatMap((sheet) => {
      const { lines } = StoredSetup.parse(sheet.setup);
      const discipline = DisciplineName.parse(sheet.discipline);
      return sheet.games.flatMap(({ lineId, total, bowler }) => {
        const line = lines.find(({ id }) => id === lineId);
        if (!line) return [];
        const name = line.alias ?? bowler?.name ?? line.name;
        return { name, bowlerId: bowler?.id ?? null, discipline, lanes: sheet.lanes, total };
      });
    });
}
