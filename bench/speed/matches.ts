import { seeded } from "../../src/cli/demo/pinfall.js";
import type { Lane } from "../../src/protocol/lanes/lane.js";
import type { Bowled, Changed, Sheet, Up } from "../../src/protocol/sheets/sheet.js";
import { onePer } from "../../src/server/platform/one-per.js";
import { newLeague, nextRoll } from "../pindeck.js";
import type { Displays } from "./displays.js";
import { api, type Running } from "./servers.js";

/** What Pindeck sent for a ball, so that the relay can send as much. */
export interface Sizes {
  messageSize: number;
  answerSize: number;
}

/** A real lane's key, which is rate-limited and can be revoked, and so costs more than the one from the setting. */
const laneKeyOf = onePer(async (pindeck: Running): Promise<string> => {
  const lanes = (await api<Lane[]>(pindeck, "GET", "/lanes")).map(({ number }) => number);
  return (await api<{ key: string }>(pindeck, "POST", "/keys", { name: "Consoles", role: "lane", lanes })).key;
});

/** A ten-bowler league match, or a squad's pair, bowled through the public routes. */
export class Match {
  private readonly random;
  answerSize = 0;

  constructor(
    readonly pindeck: Running,
    public sheet: Sheet,
  ) {
    this.random = seeded(sheet.lanes[0]!);
  }

  get topic(): string {
    return `lane:${this.sheet.lanes[0]}`;
  }

  /** The lane that is further behind. */
  get up(): Up {
    return this.sheet.up.toSorted((a, b) => a.game - b.game || a.frame - b.frame)[0]!;
  }

  async bowl(): Promise<void> {
    const answer = await this.send(this.up);
    // Only who is up is parsed. The relay's answers are not parsed at all, and the clients share the servers' cores.
    const { sheet }: Changed = JSON.parse(`${answer.toString("utf8", 0, answer.indexOf(',"lines":'))}}}`);
    if (sheet.version > this.sheet.version) this.sheet = sheet;
  }

  async bowlMinimal(turn: Up): Promise<void> {
    const { version, up }: Bowled = JSON.parse(String(await this.send(turn, { Prefer: "return=minimal" })));
    if (version > this.sheet.version) this.sheet = { ...this.sheet, version, up };
  }

  private async send(up: Up, headers?: object): Promise<Buffer> {
    const ball = nextRoll(this.sheet, up, this.random);
    const key = { Authorization: `Bearer ${await laneKeyOf(this.pindeck)}` };
    const answer = await this.pindeck.send("POST", `/api/v1/lanes/${up.lane}/rolls`, ball, { ...key, ...headers });
    this.answerSize = answer.length;
    return answer;
  }
}

export class League {
  private week = 0;
  private match?: Match;

  private constructor(
    readonly pindeck: Running,
    readonly id: string,
  ) {}

  static async create(pindeck: Running, teams: number, weeks = 36, firstLane = 1): Promise<League> {
    await api(pindeck, "PATCH", "/centre", { lanes: 100 });
    return new League(
      pindeck,
      (await api<{ id: string }>(pindeck, "POST", "/leagues", newLeague(teams, weeks, firstLane))).id,
    );
  }

  get answerSize(): number {
    return this.match!.answerSize;
  }

  /** The next ball of its first match, night after night. */
  async bowl(): Promise<void> {
    await (await this.matchInPlay()).bowl();
  }

  async matchInPlay(): Promise<Match> {
    if (this.match?.sheet.status !== "open") [this.match] = await this.nextNight();
    return this.match!;
  }

  async nextNight(): Promise<Match[]> {
    const { sheets } = await api<{ sheets: Sheet[] }>(
      this.pindeck,
      "POST",
      `/leagues/${this.id}/weeks/${++this.week}/start`,
      {},
    );
    return sheets.map((sheet) => new Match(this.pindeck, sheet));
  }
}

export function relayBall(relay: Running, lane: number, sizes: Sizes): Promise<Buffer> {
  return relay.send("POST", `/lanes/${lane}/rolls`, { standing: [7, 10], ...sizes });
}

/** Milliseconds from sending a ball until the last display has it. */
export async function timeToScreens(displays: Displays, send: () => Promise<unknown>): Promise<number> {
  const arrival = displays.expect();
  const sentAt = performance.now();
  const [arrivedAt] = await Promise.all([arrival, send()]);
  return arrivedAt - sentAt;
}
