import type { GameChange } from "../../competition/games.js";
import type { Patch } from "../../league/history/patch.js";
import { patchBetween } from "../../league/history/tree.js";
import { effectsOf } from "../../league/results/effects.js";
import { Figures } from "../../league/results/figures.js";
import { gamesChangedBetween } from "../../league/results/games.js";
import { checkSeason } from "../../league/season/check.js";
import { inOrder } from "../../league/season/order.js";
import type { Season } from "../../league/season/season.js";
import type { Effects } from "../../protocol/leagues/effects.js";
import { giveWay } from "../platform/background/pace.js";
import type { Difference } from "./store/difference.js";
import { NO_EFFECTS } from "./store/history.js";
import { storedPatchOf } from "./store/patches.js";
import { partsBetween, seasonsDiffer } from "./store/rows.js";
import { workOutWeeks } from "./store/seasons.js";
import { standingsBetween, weeksReached, type WeekOfStandings } from "./store/standings.js";

/**
 * A season's next version, and all that follows from it. Each part is worked out when it is first asked for, and then
 * kept, so a large change can be worked out before its transaction.
 */
export class Revision {
  readonly #version: number;
  #isChecked = false;
  #parts?: Difference[];
  #after?: Figures;
  #patch?: Patch;
  #effects?: Effects;
  #games?: GameChange[];
  readonly #standings: WeekOfStandings[] = [];

  /** The records in `samePerson` are being merged or parted. */
  constructor(
    readonly before: Figures | undefined,
    private readonly season: Season,
    readonly dryRun: boolean,
    private readonly samePerson: string[] = [],
  ) {
    this.#version = before ? before.season.version + (dryRun ? 0 : 1) : season.version;
  }

  check(): void {
    if (!this.#isChecked) checkSeason(this.season, this.before?.season);
    this.#isChecked = true;
  }

  get parts(): Difference[] {
    return (this.#parts ??= partsBetween(this.before?.season, this.season, this.#version));
  }

  get changesAnything(): boolean {
    return !this.before || seasonsDiffer(this.before.season, this.season, this.parts);
  }

  get after(): Figures {
    return (this.#after ??= new Figures(inOrder({ ...this.season, version: this.#version }), this.before));
  }

  get patch(): Patch {
    return (this.#patch ??= this.before ? patchBetween(this.before.season, this.after.season) : []);
  }

  get effects(): Effects {
    return (this.#effects ??= this.before ? effectsOf(this.before, this.after, this.samePerson) : NO_EFFECTS);
  }

  get games(): GameChange[] {
    return (this.#games ??= this.before ? gamesChangedBetween(this.before, this.after) : []);
  }

  get standings(): WeekOfStandings[] {
    return weeksReached(this.before, this.after).map((week) => this.#standingsOf(week));
  }

  #standingsOf(week: number): WeekOfStandings {
    return (this.#standings[week] ??= standingsBetween(this.before, this.after, week));
  }

  /** Works out all but the games, with balls let through in between. */
  async workOut(): Promise<void> {
    for (const part of ["parts", "after"] as const) await this.#inTurn(() => this[part]);
    if (this.before) await workOutWeeks(this.before, this.after.changedFrom, this.before.season.weeks.length);
    await workOutWeeks(this.after, this.after.changedFrom, this.after.season.weeks.length);
    for (const part of ["patch", "effects"] as const) await this.#inTurn(() => this[part]);
    if (this.dryRun) return;
    await this.#inTurn(() => storedPatchOf(this.patch));
    for (const week of weeksReached(this.before, this.after)) await this.#inTurn(() => this.#standingsOf(week));
  }

  /** The same for an edit, which is checked first and may have changed games. */
  async workOutEdit(): Promise<void> {
    await this.#inTurn(() => this.check());
    if (!this.changesAnything) return;
    await this.workOut();
    if (!this.dryRun) await this.#inTurn(() => this.games);
  }

  async #inTurn(work: () => unknown): Promise<void> {
    await giveWay();
    work();
    await giveWay();
  }
}

const revisions = new WeakMap<Season, Revision>();

/** The same object for as long as the league stands as it did, so that what was worked out ahead is found again. */
export function revisionOf(before: Figures, season: Season, dryRun: boolean): Revision {
  const known = revisions.get(season);
  if (known?.before === before && known.dryRun === dryRun) return known;
  const revision = new Revision(before, season, dryRun);
  revisions.set(season, revision);
  return revision;
}
