import { useLayoutEffect, useState } from "preact/hooks";
import type { LeagueView } from "../../../protocol/leagues/standings.js";
import { onChange, stateOf, watch } from "../live/connection.js";

/** The live views of several leagues, by id. One that has not arrived is left out. */
export function useLeagueViews(ids: string[]): Map<string, LeagueView> {
  const viewOf = (id: string): LeagueView | undefined => stateOf(`league:${id}`).view as LeagueView | undefined;
  const [, setSeen] = useState<unknown[]>([]);
  useLayoutEffect(() => {
    const stopListening = onChange(() => {
      const views = ids.map(viewOf);
      setSeen((seen) => (views.every((view, index) => view === seen[index]) ? seen : views));
    });
    const stops = ids.map((id) => watch(`league:${id}`));
    return () => [stopListening, ...stops].forEach((stop) => stop());
  }, [ids.join()]);

  const views = new Map<string, LeagueView>();
  for (const id of ids) {
    const view = viewOf(id);
    if (view) views.set(id, view);
  }
  return views;
}
