import { sum } from "../../competition/lists.js";
import { levels } from "../../competition/ranking.js";
import {
  isKnockout,
  personOf,
  rulingsOf,
  stageKey,
  stageOf,
  type Entry,
  type Event,
  type Setup,
  type StageOf,
  type Tournament,
} from "../tournament.js";
import { allEventsCells, cellsOf } from "./cells.js";
import { gamesOfKnockout, playStage } from "./knockout.js";
import { gamesOfRoundRobin, playRoundRobin } from "./round-robin.js";
import { rowOf, type Row, type StageResult } from "./row.js";
import { partedByRollOffs } from "./ties.js";

/** A finished game changes one entry of thousands, so the others keep their rows from one version to the next. */
const lastRows = new WeakMap<Entry, { setup: Setup; byStage: Row[] }>();

function keptRow(
  { setup }: Tournament,
  stage: number,
  entry: Entry,
  seed: number,
  carried: number,
  workOut: () => Row,
): Row {
  let last = lastRows.get(entry);
  if (last?.setup !== setup) {
    last = { setup, byStage: [] };
    lastRows.set(entry, last);
  }
  const known = last.byStage[stage];
  if (known?.seed === seed && known.carried === carried) return known;
  const row = workOut();
  last.byStage[stage] = row;
  return row;
}

/** Every figure of a tournament. Each stage is worked out when it is first asked for, and then kept. */
export class Results {
  readonly #entries = new Map<string, Entry[]>();
  readonly #stages = new Map<string, StageResult>();

  constructor(readonly tournament: Tournament) {}

  /** In the order of entering. */
  entries({ id }: Event): Entry[] {
    if (!this.#entries.has(id)) {
      const own = Object.values(this.tournament.entries).filter(({ eventId }) => eventId === id);
      this.#entries.set(
        id,
        own.sort((a, b) => a.number - b.number),
      );
    }
    return this.#entries.get(id)!;
  }

  /** Who bowls a stage, by seed. Nobody, until the cut before it is confirmed. Matches that come first are seeded by average. */
  field({ event, number, stage }: StageOf): Entry[] {
    if (number > 1) {
      const { cut } = rulingsOf(this.tournament, { event, number: number - 1 });
      return cut?.entryIds.map((id) => this.tournament.entries[id]!) ?? [];
    }
    return stage.kind === "pins" ? this.entries(event) : levels(this.entries(event), averageOf).flat();
  }

  /** The last stage that has its field. */
  stageNow(event: Event): StageOf {
    let number = 1;
    while (number < event.stages.length && rulingsOf(this.tournament, { event, number }).cut) number++;
    return stageOf(this.tournament, event.id, number);
  }

  /** The most that an entry bowls in a stage. */
  games(at: StageOf): number {
    const { stage } = at;
    if (stage.kind === "pins") return stage.games;
    const entries = this.field(at).length;
    return isKnockout(stage) ? gamesOfKnockout(stage, entries) : gamesOfRoundRobin(stage, entries);
  }

  stage(at: StageOf): StageResult {
    if (!this.#stages.has(stageKey(at))) this.#stages.set(stageKey(at), this.#workOut(at));
    return this.#stages.get(stageKey(at))!;
  }

  #workOut(at: StageOf): StageResult {
    const { tournament } = this;
    const { event, number, stage } = at;
    const games = this.games(at);
    const cellsFor = event.allEvents
      ? allEventsCells(tournament)
      : (entry: Entry) => cellsOf(tournament, at, entry, games);
    const carries = number > 1 && !isKnockout(stage) && stage.carry;
    const earlier = carries ? this.stage(stageOf(tournament, event.id, number - 1)).rows : [];
    const carried = new Map(earlier.map(({ entry, total }) => [entry.id, total]));
    // Matches add to their rows, and all-events reads other entries.
    const standsAlone = stage.kind === "pins" && !event.allEvents;
    const rows = this.field(at).map((entry, index) => {
      const pins = carried.get(entry.id) ?? 0;
      const workOut = (): Row => rowOf(entry, index, cellsFor(entry), pins);
      return standsAlone ? keptRow(tournament, number, entry, index + 1, pins, workOut) : workOut();
    });
    if (isKnockout(stage)) return playStage(tournament, at, stage, rows);

    const meetings = stage.kind === "round-robin" ? playRoundRobin(tournament, at, stage, rows) : [];
    const placed =
      number > 1
        ? rows
        : bestOfEach(
            tournament,
            rows.filter(({ hasBowled }) => hasBowled),
          );
    const order = levels(placed, ({ total }) => total).flatMap((level) => partedByRollOffs(tournament, at, level));
    return { rows, order, meetings, flags: [] };
  }
}

export const averageOf = ({ bowlers }: Entry): number => sum(bowlers.map(({ average }) => average ?? 0));

/** The same for each entry of the same bowlers. */
export function lineupOf(tournament: Tournament, { bowlers }: Entry): string {
  const ids = bowlers.map(({ id }) => personOf(tournament, id).id);
  return ids.length === 1 ? ids[0]! : ids.sort().join();
}

/** Of those who enter again, only the best entry has a place. */
function bestOfEach(tournament: Tournament, rows: Row[]): Row[] {
  const best = new Map<string, Row>();
  for (const row of rows) {
    const lineup = lineupOf(tournament, row.entry);
    if (row.total > (best.get(lineup)?.total ?? -1)) best.set(lineup, row);
  }
  return [...best.values()];
}
