// A phone may hold the links of several bowlers, as a parent's does, and a link for each of a bowler's leagues.
import { useEffect, useState } from "preact/hooks";
import type { OwnLeague, OwnPage } from "../../protocol/me/routes.js";
import { api, type ApiError } from "../shared/api/client.js";
import type { Keys } from "../shared/api/use-keys.js";
import { useReloads } from "../shared/api/use-polled.js";

export type OwnKey = Keys["held"][number];

/** By bowler, the newest first. */
export function keysByBowler({ held }: Keys): Map<string, OwnKey[]> {
  const bowlers = new Map<string, OwnKey[]>();
  for (const key of held) {
    const { bowlerId } = key.about;
    if (bowlerId) bowlers.set(bowlerId, [...(bowlers.get(bowlerId) ?? []), key]);
  }
  return bowlers;
}

export const keyFor = (keys: OwnKey[], leagueId: string): string | undefined =>
  keys.find(({ about }) => (about.leagueId ?? leagueId) === leagueId)?.secret;

const startOf = ({ nights: [next] }: OwnLeague): string => (next ? `${next.date} ${next.time}` : "never");

async function readPage(id: string, keys: OwnKey[]): Promise<OwnPage> {
  const pages = await Promise.all(keys.map(({ secret }) => api("GET /bowlers/{id}/page", { id }, { key: secret })));
  const leagues = new Map(pages.flatMap((page) => page.leagues).map((league) => [league.id, league]));
  return { ...pages[0]!, leagues: [...leagues.values()].sort((a, b) => startOf(a).localeCompare(startOf(b))) };
}

/** One page from all of a bowler's keys. It is read again when `cause` changes. */
export function useOwnPage(
  id: string,
  keys: OwnKey[],
  cause: unknown,
): { page?: OwnPage; error?: ApiError; reload: () => void } {
  const [got, setGot] = useState<{ page?: OwnPage; error?: ApiError }>({});
  const [reloads, setReloads] = useState(0);
  const reload = (): void => setReloads((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    readPage(id, keys).then(
      (page) => wanted && setGot({ page }),
      (error: ApiError) => wanted && setGot((old) => ({ ...old, error })),
    );
    return () => {
      wanted = false;
    };
  }, [keys.map(({ secret }) => secret).join(), cause, reloads]);
  useReloads(reload, got.error);
  return { ...got, reload };
}
