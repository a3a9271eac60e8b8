import type { AnswerOf, RouteName } from "../../../protocol/api.js";
import type { ErrorAnswer } from "../../../protocol/fields.js";
import { addressOf, methodOf, type Given } from "../../../protocol/request.js";
import { keyInUse } from "./key.js";
import { idForWrite, noteAnswered, unansweredId } from "./resend.js";

const PATIENCE_MS = 60_000;

/** The server's refusal, or with status 0 its silence. */
export class ApiError extends Error {
  readonly code: string;
  readonly field?: string;
  readonly details?: unknown;

  constructor(
    readonly status: number,
    error: ErrorAnswer["error"],
  ) {
    super(error.message);
    this.code = error.code;
    this.field = error.field;
    this.details = error.details;
  }

  /** Whether the same request is worth sending again. It may even have been saved already. */
  get retryable(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export interface Sending {
  /** The Idempotency-Key, for a sender that keeps its own through a reload. */
  id?: string;
  key?: string;
  patienceMs?: number;
}

function unreachable(): never {
  throw new ApiError(0, { code: "unreachable", message: "The server did not answer. Check the Wi-Fi and try again." });
}

function tooLarge(): never {
  const message = "The file is too large for the proxy in front of Pindeck. Ask whoever set it up to raise its limit.";
  throw new ApiError(413, { code: "too_large", message });
}

/** A file goes as it is, and all else as JSON. */
const encoded = (body: unknown): Blob | string | undefined => (body instanceof Blob ? body : JSON.stringify(body));

/** Whether this is the write that was sent last, and that got no answer. */
export function isUnanswered<Name extends RouteName>(name: Name, given: Given<Name>): boolean {
  return unansweredId(methodOf(name) + addressOf(name, given), encoded(given.body)) !== undefined;
}

/** Sends a request, and throws an ApiError unless it succeeds. For a file to download; anything else goes by `api`. */
export async function request<Name extends RouteName>(
  name: Name,
  given: Given<Name>,
  sending: Sending = {},
): Promise<Response> {
  const body = encoded(given.body);
  const key = sending.key ?? keyInUse();

  const headers = new Headers();
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (sending.id) headers.set("Idempotency-Key", sending.id);
  if (body) headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");

  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), sending.patienceMs ?? PATIENCE_MS);
  const response = await fetch(addressOf(name, given), { method: methodOf(name), headers, body, signal: abort.signal })
    .catch(unreachable)
    .finally(() => clearTimeout(timer));
  if (response.ok) return response;

  // A proxy answers for a server that is down, or for a file that it will not pass on, and not in JSON.
  const { error }: ErrorAnswer = await response.json().catch(response.status === 413 ? tooLarge : unreachable);
  throw new ApiError(response.status, error);
}

/** Calls a route. A path, a field or an answer that does not fit the route's contract fails to compile. */
export async function api<Name extends RouteName>(
  name: Name,
  given: Given<Name>,
  sending: Sending = {},
): Promise<AnswerOf<Name>> {
  const isDryRun = (given.query as { dryRun?: boolean } | undefined)?.dryRun;
  const saves = methodOf(name) !== "GET" && !isDryRun;
  const id = saves
    ? (sending.id ?? idForWrite(methodOf(name) + addressOf(name, given), encoded(given.body)))
    : undefined;
  try {
    const response = await request(name, given, { ...sending, id });
    const answer = response.status === 204 ? undefined : await response.json().catch(unreachable);
    noteAnswered(id);
    return answer;
  } catch (error) {
    if (!(error as ApiError).retryable) noteAnswered(id);
    throw error;
  }
}
