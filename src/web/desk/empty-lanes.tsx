import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LaneSummary } from "../../protocol/lanes/lane.js";
import { lanesText } from "../shared/sheet/reading.js";
import { SelectField } from "../shared/ui/forms/fields.js";

/** The single lanes, or the pairs, that are in service and have no sheet, not even a finished one. */
function emptyLanes(lanes: LaneSummary[], width: number): number[][] {
  const empty = lanes.filter(({ inService, sheet }) => inService && !sheet).map(({ number }) => number);
  if (width === 1) return empty.map((lane) => [lane]);
  return empty.filter((lane) => lane % 2 === 1 && empty.includes(lane + 1)).map((lane) => [lane, lane + 1]);
}

interface EmptyLanes {
  /** Missing when none is empty. */
  chosen?: number[];
  field: JSX.Element;
}

/** Offers the lanes that were empty at first, since the choice must not move to another lane unseen. */
export function useEmptyLanes(lanes: LaneSummary[], widths: number[], preferred: number[] = []): EmptyLanes {
  const [places] = useState(() => widths.flatMap((width) => emptyLanes(lanes, width)));
  const own = places.findIndex((place) => place.join() === preferred.join());
  const [index, choose] = useState(Math.max(0, own));
  const choices = places.map((place, at) => [at, lanesText(place)] as const);
  return {
    chosen: places[index],
    field: <SelectField label="Where" name="lanes" value={index} onChange={choose} choices={choices} />,
  };
}
