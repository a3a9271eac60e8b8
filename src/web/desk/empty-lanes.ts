import type { LaneSummary } from "../../protocol/lanes/lane.js";

/** The single lanes, or the pairs, that are in service and have no sheet, not even a finished one. */
export function emptyLanes(lanes: LaneSummary[], width: number): number[][] {
  const empty = lanes.filter(({ inService, sheet }) => inService && !sheet).map(({ number }) => number);
  if (width === 1) return empty.map((lane) => [lane]);
  return empty.filter((lane) => lane % 2 === 1 && empty.includes(lane + 1)).map((lane) => [lane, lane + 1]);
}
