import type { ViewEvent } from "../../../protocol/events.js";

/**
 * What a view was made from, as named parts that change whenever it does. A part named `sheet:ID` holds that sheet's
 * version, and rolls move it on as they do a display's copy.
 */
export type Stamp = Record<string, string | number>;

export interface Reading<View = unknown> {
  view: View;
  /** Must not be newer than the view. */
  stamp: Stamp;
  /** Whoever watches it is one of the centre's own screens, and is served before any crowd. */
  isOwnScreen?: boolean;
}

/** One kind of topic, such as `lane`. `id` is what follows the colon. */
export interface TopicSource<View = unknown> {
  /** Reads the database as it is now. Refuses an unknown id. */
  read(id: string): Promise<Reading<View>>;
  /** The stamps of many topics by id, in a query or two. This runs every 2 seconds. */
  stamps(ids: string[]): Promise<Map<string, Stamp>>;
  /** What to send when these parts of the stamp have moved, if not the whole view. */
  updates?(view: View, moved: string[]): ViewEvent<View>[];
}

export const sheetPart = (sheetId: string): string => `sheet:${sheetId}`;

/** The parts in which `known` differs from `actual`. A sheet that is known at a later version is not behind. */
export function movedParts(known: Stamp, actual: Stamp): string[] {
  return Object.keys({ ...known, ...actual }).filter((part) => {
    const [was, now] = [known[part], actual[part]];
    return part.startsWith("sheet:") && was !== undefined && now !== undefined ? was < now : was !== now;
  });
}
