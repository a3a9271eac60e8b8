import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { seeded, type Random } from "../../src/cli/demo/pinfall.js";
import type { Sheet } from "../../src/protocol/sheets/sheet.js";
import { ADMIN_KEY, nextRoll } from "../pindeck.js";

const RETRY_MS = 200;

/** A ball that its sender was told is saved. */
export interface Acknowledged {
  change: string;
  sheetId: string;
  line: string;
  game: number;
  frame: number;
  ball: number;
  standing: number[];
}

/** What all the senders of a soak share: how they send, how many balls they may, and what they were told. */
export class Night {
  readonly acknowledged: Acknowledged[] = [];
  readonly payments: { id: string; bowlerId: string; cents: number }[] = [];
  readonly surprises: string[] = [];
  retries = 0;
  repeats = 0;
  repeatedPayments = 0;
  over = false;
  private sent = 0;
  private allowed = 0;
  private lastShare = false;
  private readonly events = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly urls: string[],
    readonly protectsRetries: boolean,
  ) {}

  allow(balls: number, last = false): void {
    [this.allowed, this.lastShare] = [balls, last];
    this.events.emit("allowed");
  }

  async reached(balls: number): Promise<void> {
    while (this.acknowledged.length < balls) await once(this.events, "acknowledged");
  }

  /** Sends until it gets an answer, each time to any server. */
  async send(method: string, path: string, body: unknown, random: Random, keyed = true) {
    const headers = { Authorization: `Bearer ${ADMIN_KEY}`, ...(keyed && { "Idempotency-Key": randomUUID() }) };
    for (let server = Math.floor(random() * this.urls.length); ; server = (server + 1) % this.urls.length) {
      const init = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(15_000) };
      const answer = await fetch(`${this.urls[server]}/api/v1${path}`, init)
        .then(async (response) => ({ status: response.status, body: await response.json() }))
        .catch(() => undefined);
      if (answer && answer.status < 500) return answer;
      if (answer && answer.status !== 503) this.surprises.push(`${method} ${path} answered ${answer.status}`);
      this.retries++;
      await pause(RETRY_MS);
    }
  }

  /** Makes something that the night cannot go on without. A refusal means that an earlier change was lost. */
  async create(path: string, body: unknown, random: Random) {
    const answer = await this.send("POST", path, body, random);
    if (answer.status > 201) throw new Error(`POST ${path} was refused: ${answer.body.error.message}`);
    return answer.body;
  }

  /** Bowls a sheet to its end, or to the end of the night. */
  async bowl(sheet: Sheet, random: Random): Promise<void> {
    while (sheet.up.length > 0 && (await this.mayBowl())) {
      const up = sheet.up[Math.floor(random() * sheet.up.length)]!;
      const { standing, expect } = nextRoll(sheet, up, random);
      const roll = this.protectsRetries ? { standing, expect } : { standing };
      const { status, body } = await this.send("POST", `/lanes/${up.lane}/rolls`, roll, random, this.protectsRetries);
      if (status > 201) {
        this.surprises.push(`a ball on lane ${up.lane} was refused: ${body.error.message}`);
        this.sent--;
        const stored = await this.send("GET", `/sheets/${sheet.id}`, undefined, random);
        if (stored.status === 404) throw new Error(`The sheet on lane ${up.lane} was lost, with all its balls.`);
        sheet = stored.body;
        continue;
      }
      if (status === 200) this.repeats++;
      const { line, game, frame, ball } = up;
      this.acknowledged.push({ change: body.change, sheetId: sheet.id, line, game, frame, ball, standing });
      this.events.emit("acknowledged");
      sheet = body.sheet;
    }
  }

  private async mayBowl(): Promise<boolean> {
    while (this.sent >= this.allowed && !this.lastShare) await once(this.events, "allowed");
    this.over = this.sent >= this.allowed;
    if (!this.over) this.sent++;
    return !this.over;
  }
}

export async function bowlOpenPlay(night: Night, lane: number, seed: number): Promise<void> {
  const random = seeded(1000 * seed + lane);
  const discipline = ["tenpin", "candlepin", "fivepin", "369"][lane % 4];
  const party = { lanes: [lane], discipline, games: 2, bowlers: [{ name: "Ada" }, { name: "Bo" }] };
  while (!night.over) await night.bowl((await night.create("/sheets", party, random)).sheet, random);
}

export async function bowlLeague(night: Night, id: string, seed: number): Promise<void> {
  const random = seeded(1000 * seed);
  for (let week = 1; !night.over; week++) {
    const sheets: Sheet[] = (await night.create(`/leagues/${id}/weeks/${week}/start`, {}, random)).sheets;
    await Promise.all(sheets.map((sheet) => night.bowl(sheet, seeded(random() * 2 ** 30))));
  }
}
