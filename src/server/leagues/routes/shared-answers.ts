import { LRUCache } from "lru-cache";
import type { Figures } from "../../../league/results/figures.js";
import { newId } from "../../platform/database/database.js";
import type { House } from "../../platform/house.js";
import { Encoded, type Call } from "../../platform/http/route.js";
import { onePer } from "../../platform/one-per.js";
import { readLeague } from "../store/seasons.js";

const BYTES_KEPT = 16 * 1024 * 1024;
/** Counting a small answer as this much bounds how many are kept. */
const SMALLEST_BYTES = 4096;

const answersOn = onePer<House, LRUCache<string, Encoded<unknown>>>(
  () => new LRUCache({ maxSize: BYTES_KEPT, sizeCalculation: ({ json }) => Math.max(json.length, SMALLEST_BYTES) }),
);

const tagOf = onePer<object, string>(newId);

/** An answer is built once for `source`, which never changes, and all who ask get the same bytes. `also` is what else it depends on. */
export function sharedAnswer<Answer>(call: Call, source: object, build: () => Answer, also = ""): Encoded<Answer> {
  const key = `${tagOf(source)} ${call.route} ${JSON.stringify(call.query)} ${also}`;
  const answer = answersOn(call.house).get(key) ?? new Encoded(build());
  answersOn(call.house).set(key, answer);
  return answer as Encoded<Answer>;
}

/** A public view of a league that follows from its figures alone. */
export async function sharedView<Answer>(
  call: Call<{ id: string }>,
  build: (figures: Figures) => Answer,
): Promise<Encoded<Answer>> {
  const figures = await readLeague(call.house, call.params.id);
  return sharedAnswer(call, figures, () => build(figures));
}
