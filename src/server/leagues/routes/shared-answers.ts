import { LRUCache } from "lru-cache";
import type { Figures } from "../../../league/results/figures.js";
import { Encoded, type Call } from "../../platform/http/route.js";
import { onePer } from "../../platform/one-per.js";
import { readLeague } from "../store/seasons.js";

const BYTES_KEPT_A_LEAGUE = 8 * 1024 * 1024;
/** Counting a small answer as this much bounds how many are kept. */
const SMALLEST_BYTES = 4096;

const answersOf = onePer<Figures, LRUCache<string, Encoded<unknown>>>(
  () =>
    new LRUCache({
      maxSize: BYTES_KEPT_A_LEAGUE,
      sizeCalculation: ({ json }) => Math.max(json.length, SMALLEST_BYTES),
    }),
);

/** An answer is built once a version, and the same bytes go to everyone who asks. `also` is what else it depends on. */
export function sharedAnswer<Answer>(call: Call, figures: Figures, build: () => Answer, also = ""): Encoded<Answer> {
  const key = `${call.route} ${JSON.stringify(call.query)} ${also}`;
  const answer = answersOf(figures).get(key) ?? new Encoded(build());
  answersOf(figures).set(key, answer);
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
