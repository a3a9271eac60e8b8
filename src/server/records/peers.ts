// How the centre's bowlers shoot their spares. It reads many games, so it is bounded, sliced and kept for a while.
import { LRUCache } from "lru-cache";
import { disciplines, type DisciplineName } from "../../scoring/discipline.js";
import { judgeGame } from "../../scoring/game.js";
import { racksOf } from "../../scoring/statistics.js";
import { addGame, type Shooters } from "../../statistics/spares.js";
import { inSlice } from "../platform/background/pace.js";
import type { Reader } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";
import { StoredCard } from "../sheets/stored-json.js";

/** It stops at whichever comes first. */
const GAMES_READ = 5000;
const SHEETS_READ = 1000;
const SHEETS_A_SLICE = 3;
/** For each game that was read. So a new centre's figures stay fresh, and a busy one's are kept about eight minutes. */
const KEPT_MS_A_GAME = 100;

const COUNTED = { whole: true, bowlerId: { not: null } };

const keptOn = onePer(
  (_: House) => new LRUCache<DisciplineName, Promise<Shooters>>({ max: Object.keys(disciplines).length }),
);

export const forgetPeers = (house: House): void => keptOn(house).clear();

/** Each known bowler's part in the centre's latest games with balls. All who ask meanwhile share one read. */
export function shootersOf(house: House, discipline: DisciplineName): Promise<Shooters> {
  const kept = keptOn(house);
  const known = kept.get(discipline);
  if (known) return known;
  const reading = readShooters(house.db, discipline);
  kept.set(discipline, reading);
  reading.then(
    (shooters) => {
      const games = [...shooters.values()].reduce((sum, shooter) => sum + shooter.games, 0);
      // A restore may have made it out of date while it was being read.
      if (kept.peek(discipline) === reading) kept.set(discipline, reading, { ttl: 1 + games * KEPT_MS_A_GAME });
    },
    () => kept.delete(discipline),
  );
  return reading;
}

async function readShooters(db: Reader, name: DisciplineName): Promise<Shooters> {
  const discipline = disciplines[name];
  const sheets = await inSlice(() =>
    db.sheet.findMany({
      where: { discipline: name, bowlerIds: { isEmpty: false } },
      select: { id: true },
      orderBy: { openedAt: "desc" },
      take: SHEETS_READ,
    }),
  );
  const shooters: Shooters = new Map();
  let read = 0;
  for (let start = 0; start < sheets.length && read < GAMES_READ; start += SHEETS_A_SLICE) {
    const ids = sheets.slice(start, start + SHEETS_A_SLICE).map(({ id }) => id);
    read += await inSlice(async () => {
      const games = await db.game.findMany({ where: { ...COUNTED, sheetId: { in: ids } } });
      for (const { bowlerId, total, card } of games) {
        const racks = racksOf([judgeGame(discipline, StoredCard.parse(card).frames)]);
        addGame(shooters, discipline, { bowlerId: bowlerId!, total, racks });
      }
      return games.length;
    });
  }
  return shooters;
}
