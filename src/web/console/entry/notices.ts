import { beep } from "../../shared/ui/beep.js";

const STORAGE = "pindeck.notices";

/** What the console has to say of presses that did nothing. It outlives a sheet, a change of lane and a reload. */
export class Notices {
  /** Of balls that were lost. They stay until somebody has read them. */
  kept: string[] = JSON.parse(sessionStorage.getItem(STORAGE) ?? "[]");
  /** Of a slip, which the next press or ball makes stale. */
  mentioned?: { text: string; untilPress: boolean };

  constructor(private readonly redraw: () => void) {}

  keep(text: string): void {
    this.store([...this.kept, text]);
    // Somebody who types ahead is not looking at the screen.
    beep();
  }

  /** `untilPress` is for words about a ball on its way, whose arrival must not take them down unread. */
  mention(text: string, { untilPress = false } = {}): void {
    this.mentioned = { text, untilPress };
    this.redraw();
    beep();
  }

  hearPress(): void {
    this.mentioned = undefined;
  }

  hearBall(): void {
    if (!this.mentioned || this.mentioned.untilPress) return;
    this.mentioned = undefined;
    this.redraw();
  }

  dismiss(): void {
    this.mentioned = undefined;
    this.store([]);
  }

  private store(kept: string[]): void {
    this.kept = kept;
    sessionStorage.setItem(STORAGE, JSON.stringify(kept));
    this.redraw();
  }
}
