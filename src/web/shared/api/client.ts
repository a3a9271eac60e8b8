import type { ErrorAnswer } from "../../../protocol/fields.js";
import { keyInUse } from "./key.js";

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
  /** The Idempotency-Key, for a sender that may repeat the request. */
  id?: string;
  key?: string;
  patienceMs?: number;
}

/** Not crypto.randomUUID, which a LAN address over plain HTTP lacks. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function unreachable(): never {
  throw new ApiError(0, { code: "unreachable", message: "The server did not answer. Check the Wi-Fi and try again." });
}

/** Sends a request under /api/v1 and throws an ApiError unless it succeeds. A Blob goes as it is, all else as JSON. */
export async function request(method: string, path: string, body?: unknown, sending: Sending = {}): Promise<Response> {
  const headers = new Headers();
  const key = sending.key ?? keyInUse();
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (method !== "GET") headers.set("Idempotency-Key", sending.id ?? newId());
  if (body !== undefined) {
    headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  }

  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), sending.patienceMs ?? PATIENCE_MS);
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: abort.signal,
  })
    .catch(unreachable)
    .finally(() => clearTimeout(timer));
  if (response.ok) return response;

  // A proxy answers for a server that is down, and not in JSON.
  const { error }: ErrorAnswer = await response.json().catch(unreachable);
  throw new ApiError(response.status, error);
}

async function json<Answer>(method: string, path: string, body?: unknown, sending?: Sending): Promise<Answer> {
  const response = await request(method, path, body, sending);
  return response.status === 204 ? (undefined as Answer) : response.json().catch(unreachable);
}

export const api = {
  get: <Answer>(path: string, sending?: Sending): Promise<Answer> => json("GET", path, undefined, sending),
  post: <Answer>(path: string, body: unknown = {}, sending?: Sending): Promise<Answer> =>
    json("POST", path, body, sending),
  put: <Answer>(path: string, body: unknown = {}): Promise<Answer> => json("PUT", path, body),
  patch: <Answer>(path: string, body: unknown): Promise<Answer> => json("PATCH", path, body),
  delete: <Answer>(path: string): Promise<Answer> => json("DELETE", path),
};
