import type { ErrorAnswer } from "../../../protocol/fields.js";
import { Refusal } from "../../../scoring/refusal.js";
import { isDamage, isUnavailable } from "../database/errors.js";
import { DAMAGE_ADVICE } from "../database/soundness.js";

type Extra = Pick<ErrorAnswer["error"], "field" | "details">;

/** A refusal that knows its HTTP status. A plain one, from the rules, is 422 unless it is listed below. */
export class Rejection extends Refusal {
  constructor(
    readonly status: number,
    code: string,
    message: string,
    readonly extra: Extra = {},
  ) {
    super(code, message);
  }
}

export function reject(status: number, code: string, message: string, extra?: Extra): never {
  throw new Rejection(status, code, message, extra);
}

const STATUS_OF_CODE: Record<string, number> = {
  unknown_line: 404,
  unknown_game: 404,
  unknown_frame: 404,
  unknown_week: 404,
  unknown_match: 404,
  unknown_side: 404,
  unknown_team: 404,
  unknown_bowler: 404,
  unknown_adjustment: 404,
  unknown_entry: 404,
  unknown_proposal: 404,
  unknown_event: 404,
  unknown_stage: 404,
  unknown_squad: 404,
  already_cut: 409,
  tie_at_cut: 409,
  stage_unfinished: 409,
  stage_in_use: 409,
  event_in_use: 409,
  still_bowling: 409,
  score_changed: 409,
  would_replace_balls: 409,
  money_changed: 409,
  pot_closed: 409,
  already_reversed: 409,
  not_reversible: 409,
  not_paid_out: 409,
  game_over: 409,
  nobody_up: 409,
  unexpected_ball: 409,
  frame_changed: 409,
  bowled_since: 409,
  ball_gone: 409,
  not_owed: 409,
  already_skipped: 409,
  both_carry_figures: 409,
  practice: 409,
  no_practice: 409,
  not_closed: 409,
  not_signed: 409,
  lineup_stands: 409,
  sheet_superseded: 409,
};

export const unavailable = (): Rejection =>
  new Rejection(
    503,
    "unavailable",
    "The database is not answering. Send the same request again, with the same Idempotency-Key.",
  );

export const damaged = (): Rejection =>
  new Rejection(503, "database_damaged", `The database is damaged. ${DAMAGE_ADVICE}`);

export const tooLarge = (limit: number): Rejection =>
  new Rejection(413, "too_large", `The body is over the limit of ${limit.toLocaleString("en")} bytes.`);

/** What to tell a client of any error. */
export function rejectionOf(error: unknown): Rejection {
  if (error instanceof Rejection) return error;
  if (error instanceof Refusal) return new Rejection(STATUS_OF_CODE[error.code] ?? 422, error.code, error.message);

  // Express and its body parser mark the faults that are the sender's.
  const { status, type, limit, message } = (error ?? {}) as {
    status?: number;
    type?: string;
    limit?: number;
    message: string;
  };
  if (type === "entity.too.large") return tooLarge(limit!);
  if (type === "entity.parse.failed") return new Rejection(400, "bad_json", `The body is not JSON: ${message}`);
  if (status === 404) return new Rejection(404, "not_found", "There is no such file.");
  if (status && status >= 400 && status < 500)
    return new Rejection(400, "malformed", `The request cannot be read: ${message}`);

  if (isDamage(error)) return damaged();
  if (isUnavailable(error)) return unavailable();
  return new Rejection(500, "internal", "Something went wrong on the server. Its log has the cause.");
}

export function answerOf({ code, message, extra }: Rejection): ErrorAnswer {
  return { error: { code, message, ...extra } };
}
