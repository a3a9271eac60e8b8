import type { RollEvent, ViewEvent, WatchAnswer } from "../../../protocol/events.js";
import type { ErrorAnswer } from "../../../protocol/fields.js";
import type { ProgressEvent } from "../../../protocol/leagues/standings.js";
import { BEHIND, type Next, type Rules } from "./versions.js";

const RETRY_MS = 3000;

export interface Watched<View> {
  /** Undefined until the first answer, and when there is no such thing. It outlasts a lost connection. */
  view?: View;
  /** Why the server refused the latest watch. */
  error?: ErrorAnswer["error"];
}

/** The server's word that the lane, sheet or bowler is not there, as against a passing failure. */
export const isMissing = (error: ErrorAnswer["error"] | undefined): boolean => /^unknown_/.test(error?.code ?? "");

/** Keeps one topic's view right, from the answer to `watch` and the events that follow it. */
export class Watcher<View> {
  state: Watched<View> = {};
  /** False from a lost connection or a failed watch until the next answer. */
  current = false;
  /** Events that came while an answer was awaited. */
  private held: (() => void)[] | null = null;
  private attempt = 0;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly rules: Rules<View>,
    private readonly ask: () => Promise<WatchAnswer<View>>,
    private readonly changed: () => void,
  ) {}

  async watch(): Promise<void> {
    const attempt = ++this.attempt;
    clearTimeout(this.retry);
    this.held = [];
    const answer = await this.ask().catch(() => null);
    if (attempt !== this.attempt) return;

    const held = this.held;
    this.held = null;
    if (answer && "view" in answer) {
      this.current = true;
      this.state = { view: answer.view };
      held.forEach((replay) => replay());
    } else {
      this.current = isMissing(answer?.error);
      this.state = { view: this.current ? undefined : this.state.view, error: answer?.error };
      this.retry = setTimeout(() => void this.watch(), RETRY_MS);
    }
    this.changed();
  }

  /** Forgets any answer still to come. The view stays. */
  stop(): void {
    this.attempt++;
    clearTimeout(this.retry);
    this.held = null;
    this.current = false;
  }

  hearView(event: ViewEvent<View>): void {
    this.hear((view) => this.rules.view(view, event));
  }

  hearProgress(progress: ProgressEvent): void {
    this.hear((view) => this.rules.progress?.(view, progress) ?? view);
  }

  /** True when the roll moved the view on just now, and so is news. */
  hearRoll(roll: RollEvent): boolean {
    return this.hear((view) => this.rules.roll?.(view, roll) ?? view);
  }

  private hear(step: (view: View) => Next<View>): boolean {
    const { view } = this.state;
    this.held?.push(() => this.hear(step));
    if (this.held || !this.current || view === undefined) return false;

    const next = step(view);
    if (next === BEHIND) void this.watch();
    if (next === BEHIND || next === view) return false;
    this.state = { view: next };
    this.changed();
    return true;
  }
}
