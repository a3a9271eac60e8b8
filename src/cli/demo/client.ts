import type { AnswerOf, RouteName } from "../../protocol/api.js";
import type { ErrorAnswer } from "../../protocol/fields.js";
import { addressOf, methodOf, type Given } from "../../protocol/request.js";
import { refuse } from "../../scoring/refusal.js";

export type Client = <Name extends RouteName>(name: Name, given: Given<Name>) => Promise<AnswerOf<Name>>;

/** Calls a server's routes as any other program would. */
export function clientOf(url: string, key: string): Client {
  const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/json" };
  return async <Name extends RouteName>(name: Name, given: Given<Name>) => {
    const body = JSON.stringify(given.body);
    const response = await fetch(url + addressOf(name, given), { method: methodOf(name), headers, body });
    if (response.ok) return (await response.json()) as AnswerOf<Name>;
    const { error } = (await response.json()) as ErrorAnswer;
    return refuse(error.code, error.message);
  };
}
