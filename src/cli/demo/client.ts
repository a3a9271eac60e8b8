import type { ErrorAnswer } from "../../protocol/fields.js";
import { refuse } from "../../scoring/refusal.js";

export type Client = <Answer>(method: string, path: string, body?: unknown) => Promise<Answer>;

/** Calls a server's routes as any other program would. */
export function clientOf(url: string, key: string): Client {
  return async <Answer>(method: string, path: string, body?: unknown) => {
    const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    if (response.ok) return (await response.json()) as Answer;
    const { error } = (await response.json()) as ErrorAnswer;
    return refuse(error.code, error.message);
  };
}
