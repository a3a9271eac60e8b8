// Anybody may read, and a whole centre may do so at once. Those who ask the same thing share one answer, and the
// answers are made between balls.
import { giveWay } from "../background/pace.js";
import { sharedReads } from "../live/shared-reads.js";
import { Encoded, type Call, type Route } from "./route.js";

export const isPublicRead = ({ method, access, answer, moreWithKey }: Route): boolean =>
  method === "get" && access === "public" && !moreWithKey && !Array.isArray(answer);

export const askedBy = ({ route, params, query }: Call): string => JSON.stringify([route, params, query]);

export function sharingAnswers(handle: (call: Call) => unknown): (call: Call) => Promise<Encoded<unknown>> {
  const read = sharedReads(async (_, first: Call) => {
    await giveWay();
    const answer = await handle(first);
    return { answer: answer instanceof Encoded ? answer : new Encoded(answer), link: first.response.get("Link") };
  });
  return async (call) => {
    const { answer, link } = await read(askedBy(call), call);
    if (link) call.response.set("Link", link);
    await giveWay(); // a large answer takes a while to send
    return answer;
  };
}
