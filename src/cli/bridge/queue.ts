// What a bridge must remember through a power cut. It is one small file, which is replaced whole.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { Ball } from "../../protocol/sheets/game.js";
import { Expectation } from "../../protocol/sheets/requests.js";
import { refuse } from "../../scoring/refusal.js";
import { lockFolder } from "../../server/platform/database/folder-lock.js";
import { syncPath } from "../../server/platform/disk/sync.js";
import { refuseFileError } from "../file-error.js";

/** A lane as the bridge saw it: its sheet, that sheet's version, the ball that was due, and when practice was to end. */
const Sighting = z.object({
  sheetId: z.string().nullable(),
  version: z.int(),
  due: z.string().optional(),
  practiceUntil: z.string().optional(),
});
export type Sighting = z.infer<typeof Sighting>;

const WaitingBall = z.object({
  /** Its Idempotency-Key. */
  id: z.string(),
  at: z.iso.datetime(),
  ball: Ball,
  /** The latest sighting when it was bowled. */
  seen: Sighting.optional(),
  /** Settled before it is first sent, since a retry must be the same request. */
  expect: Expectation.optional(),
});
export type WaitingBall = z.infer<typeof WaitingBall>;

const Saved = z.object({
  /** Oldest first. */
  waiting: z.array(WaitingBall),
  /** The latest sighting, and of which server. */
  seen: Sighting.optional(),
  url: z.string().optional(),
  /** The lane as the bridge's own latest ball left it. */
  lastScored: Sighting.optional(),
  /** The latest ball taken, by which a camera's repeat is known. */
  lastTaken: WaitingBall.pick({ at: true, ball: true }).optional(),
});
type Saved = z.infer<typeof Saved>;

export interface Queue {
  readonly saved: Saved;
  /** Returns once the change is on the disk. If it is refused, `saved` stays as it was. */
  save(change: Partial<Saved>): void;
  close(): Promise<void>;
}

/** Holds the folder until it is closed, so that two bridges never share a queue. */
export async function openQueue(folder: string): Promise<Queue> {
  const file = join(folder, "queue.json");
  try {
    makeFolder(folder);
    const close = await lockFolder(folder);
    let saved = read(file);
    return {
      get saved() {
        return saved;
      },
      save(change) {
        const next = { ...saved, ...change };
        write(file, next);
        saved = next;
      },
      close,
    };
  } catch (error) {
    return refuseFileError(error, `Cannot keep balls in ${folder}`);
  }
}

/** A new folder outlasts a power cut only once the folder above it is synced. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder));
  mkdirSync(folder, { recursive: true }); // another lane's bridge may have just made it
  syncPath(dirname(folder));
}

function read(file: string): Saved {
  if (!existsSync(file)) return { waiting: [] };
  const text = readFileSync(file, "utf8");
  try {
    return Saved.parse(JSON.parse(text));
  } catch {
    return refuse("queue_damaged", `${file} is damaged. Move it away, and enter any missing balls at the console.`);
  }
}

function write(file: string, saved: Saved): void {
  const draft = `${file}.new`;
  try {
    writeFileSync(draft, JSON.stringify(saved));
    syncPath(draft);
    renameSync(draft, file);
    syncPath(dirname(file));
  } catch (error) {
    refuseFileError(error, `Cannot save to ${file}`);
  }
}
