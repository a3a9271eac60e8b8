import type { Paging } from "../../../protocol/fields.js";
import type { Call } from "./route.js";

/** Points the Link header at the next page when this one is full. */
export function paged<T>({ request, response, query }: Call<unknown, Paging>, items: T[]): T[] {
  if (items.length === query.limit) {
    const next = Object.entries({ ...query, offset: query.offset + query.limit }).map(([name, value]) => [
      name,
      String(value),
    ]);
    response.links({ next: `${request.baseUrl}${request.path}?${new URLSearchParams(Object.fromEntries(next))}` });
  }
  return items;
}
