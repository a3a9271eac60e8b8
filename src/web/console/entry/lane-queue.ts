// A lane's presses go to the server one at a time, in order, and each once. Any that cannot go is named in a notice.
import { changeId } from "../../../protocol/sheets/change-id.js";
import type { Changed, Sheet } from "../../../protocol/sheets/sheet.js";
import { ApiError } from "../../shared/api/client.js";
import { keyInUse } from "../../shared/api/key.js";
import { newRequestId } from "../../shared/api/resend.js";
import type { Change } from "../../shared/changes/preview.js";
import type { Notices } from "./notices.js";
import type { Begun } from "./pad-keys.js";
import { isAction, lastDone, pressWords, readPress, turnOn, type Press } from "./presses.js";
import { send } from "./send.js";
import { storeWaiting, type Pressed, type Waiting } from "./waiting.js";

/** What a queue needs of its page. */
export interface QueuePage {
  notices: Notices;
  previewed: Change;
  show: (sheet: Sheet) => void;
  redraw: () => void;
}

const wordsOf = (presses: Pressed[]): string[] => presses.map(({ press }) => pressWords(press));

export class LaneQueue {
  waiting?: Waiting;
  private begun = { turn: "", said: {} as Begun };

  constructor(
    private readonly lane: number,
    private readonly page: QueuePage,
  ) {}

  /** What has been said of the ball that is due. It lapses if somebody else enters that ball. */
  begunOn(sheet: Sheet): Begun {
    return this.begun.turn === turnOn(sheet, this.lane) ? this.begun.said : {};
  }

  /** The words of the latest press that has no answer yet. */
  get latest(): string | undefined {
    return this.waiting && (wordsOf(this.waiting.behind).pop() ?? this.waiting.pressed);
  }

  /** A button that seems to have done nothing gets tapped again, and that is not a second ball. */
  tap(sheet: Sheet, press: Press): void {
    const words = pressWords(press);
    if (words !== this.latest) return this.type(sheet, press);
    this.page.notices.mention(`${words} was still on its way, so it was not entered again.`, { untilPress: true });
  }

  type(sheet: Sheet, press: Press): void {
    const pressed = { id: newRequestId(), press };
    this.page.notices.hearPress();
    if (this.waiting) this.waiting.behind.push(pressed);
    else this.startNext(sheet, [pressed], keyInUse(), false);
    this.changed();
  }

  resume(waiting: Waiting): void {
    this.waiting = waiting;
    void this.deliver(waiting);
  }

  /** Reads presses against a sheet, up to the first that makes a request. */
  private startNext(sheet: Sheet, presses: Pressed[], key: string | undefined, wereHeld: boolean): void {
    for (const [index, { id, press }] of presses.entries()) {
      const reading = readPress(sheet, this.lane, this.begunOn(sheet), press);
      this.begun = { turn: turnOn(sheet, this.lane), said: "begun" in reading ? reading.begun : {} };
      if ("request" in reading) {
        return this.resume({ id, key, ...reading, pressed: pressWords(press), behind: presses.slice(index + 1) });
      }
      if ("objection" in reading) {
        const lost = presses.slice(index);
        const hasBall = lost.some((one) => !isAction(one.press));
        return this.report(wordsOf(lost), reading.objection, { hasBall, stays: wereHeld });
      }
    }
  }

  private async deliver(waiting: Waiting): Promise<void> {
    const noteTry = (): void => {
      waiting.tried = true;
      this.changed();
    };
    try {
      this.carryOn(waiting, await send(this.lane, waiting, this.page.previewed, noteTry));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.waiting = undefined;
      // Those behind it would each land one place early.
      const hasBall = waiting.request.kind === "roll" || waiting.behind.some(({ press }) => !isAction(press));
      this.report([waiting.words, ...wordsOf(waiting.behind)], error.message, { hasBall, stays: hasBall });
    }
    this.changed();
  }

  private carryOn({ behind, key }: Waiting, { change, sheet }: Changed): void {
    this.waiting = undefined;
    this.page.show(sheet);
    if (behind.length === 0) return;
    // The answer to a second try shows the sheet as it is now, which somebody else may have moved on.
    const isAsLeft = change === changeId(sheet.id, sheet.version) || change === lastDone(sheet, this.lane)?.change;
    if (isAsLeft) this.startNext(sheet, behind, key, true);
    else this.report(wordsOf(behind), "Somebody else changed the sheet meanwhile.", { hasBall: true, stays: true });
  }

  private report(lost: string[], why: string, { hasBall, stays }: { hasBall: boolean; stays: boolean }): void {
    const text = `${hasBall ? "Not scored" : "Not done"}: ${lost.join(", ")}. ${why}`;
    if (stays) this.page.notices.keep(text);
    else this.page.notices.mention(text);
  }

  private changed(): void {
    storeWaiting(this.lane, this.waiting);
    this.page.redraw();
  }
}
