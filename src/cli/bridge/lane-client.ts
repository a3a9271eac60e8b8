// A bridge's requests to the server.
import type { z } from "zod";
import { Empty, ErrorAnswer } from "../../protocol/fields.js";
import { Lane } from "../../protocol/lanes/lane.js";
import type { Roll } from "../../protocol/sheets/requests.js";
import { Changed, Sheet } from "../../protocol/sheets/sheet.js";
import { Refusal, refuse } from "../../scoring/refusal.js";

const DEADLINE_MS = 5000;

// Only what a bridge reads, so that it need not be upgraded with the server.
const LaneSheet = Sheet.pick({
  id: true,
  version: true,
  lanes: true,
  status: true,
  up: true,
  last: true,
  practiceUntil: true,
});
export type LaneSheet = z.infer<typeof LaneSheet>;
const LaneAnswer = Lane.pick({ number: true }).extend({ sheet: LaneSheet.nullable() });
const Scored = Changed.pick({ change: true }).extend({ sheet: LaneSheet });
export type Scored = z.infer<typeof Scored>;

/** What became of a ball, for good. */
export type Outcome = Scored | { refused: string };

/** The server's own refusal. Any other answer, such as a proxy's page of errors, counts as no answer. */
export class ServerRefusal extends Refusal {
  constructor(
    readonly status: number,
    { code, message }: ErrorAnswer["error"],
  ) {
    super(code, message);
  }

  /** The key or the lane is wrong, which no waiting will mend. */
  get isOfSetup(): boolean {
    return [401, 403, 404].includes(this.status);
  }

  get isOfBall(): boolean {
    return [400, 409, 422].includes(this.status);
  }
}

export class LaneClient {
  private serverAheadMs = 0;

  constructor(
    readonly url: string,
    private readonly key: string,
    readonly lane: number,
  ) {}

  /** A sensor's computer may have no clock worth the name. */
  byServerClock(at: number): number {
    return at + this.serverAheadMs;
  }

  async readSheet(): Promise<LaneSheet | null> {
    return (await this.ask("GET", "", LaneAnswer)).sheet;
  }

  async roll(id: string, roll: Roll): Promise<Outcome> {
    try {
      return await this.ask("POST", "/rolls", Scored, roll, id);
    } catch (error) {
      if (error instanceof ServerRefusal && error.isOfBall) return { refused: error.message };
      throw error;
    }
  }

  async sayAlive(waiting: number): Promise<void> {
    await this.ask("PUT", "/bridge", Empty, { waiting });
  }

  private async ask<T>(method: string, path: string, shape: z.ZodType<T>, body?: object, id?: string): Promise<T> {
    const response = await fetch(`${this.url}/api/v1/lanes/${this.lane}${path}`, {
      method,
      headers: {
        Authorization: `Bearer ${this.key}`,
        "Content-Type": "application/json",
        ...(id && { "Idempotency-Key": id }),
      },
      body: JSON.stringify(body),
      redirect: "manual", // one that is followed may lose the key or the body
      signal: AbortSignal.timeout(DEADLINE_MS),
    }).catch((error: Error) => this.refuseUnreachable(error));

    // The header has whole seconds. Rounding up means that no ball is dated too early, and so taken for practice.
    this.serverAheadMs = Date.parse(response.headers.get("Date") ?? "") + 1000 - Date.now() || 0;

    const json: unknown = await response.json().catch(() => undefined);
    const answer = shape.safeParse(json);
    if (response.ok && answer.success) return answer.data;
    const refusal = ErrorAnswer.safeParse(json);
    if (refusal.success) throw new ServerRefusal(response.status, refusal.data.error);
    return refuse("no_answer", `${this.url} answered ${response.status}, but not as Pindeck does.`);
  }

  private refuseUnreachable(error: Error): never {
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    return refuse("no_answer", `Cannot reach ${this.url} (${cause?.code ?? cause?.message ?? "it does not answer"}).`);
  }
}
