import { Refusal } from "../../../scoring/refusal.js";
import { isDuplicate } from "../database/errors.js";
import { reject } from "../http/rejection.js";
import type { Call } from "../http/route.js";
import { findLogged, type Receipt } from "./log.js";
import { requestIdOf, type RequestId } from "./request-id.js";

/** Makes a change at most once for each Idempotency-Key. A repeat is answered from the first one's receipt. */
export async function once<Result>(
  call: Call,
  change: (request: RequestId | undefined) => Promise<Result>,
  repeat: (receipt: Receipt) => Result | Promise<Result>,
): Promise<Result> {
  const request = requestIdOf(call);
  if (!request) return change(undefined);

  let receipt = await earlierReceipt(call, request);
  if (!receipt) {
    try {
      return await change(request);
    } catch (error) {
      // A twin may have been saved meanwhile. Then this one was refused, or ran into the unique index on its id.
      if (error instanceof Refusal || isDuplicate(error)) receipt = await earlierReceipt(call, request);
      if (!receipt) throw error;
    }
  }
  createdNothing(call);
  return repeat(receipt);
}

async function earlierReceipt({ house, actor }: Call, request: RequestId): Promise<Receipt | undefined> {
  const earlier = await findLogged(house.db, actor.id, request);
  if (earlier && !earlier.isSame) {
    reject(422, "key_reused", "That Idempotency-Key was used for a different request. Make a new one for each change.");
  }
  return earlier?.receipt;
}

export function createdNothing({ response }: Call): void {
  if (response.statusCode === 201) response.status(200);
}
