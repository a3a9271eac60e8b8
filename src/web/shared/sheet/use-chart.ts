import { useRef } from "preact/hooks";
import type { ChanceChart } from "../../../protocol/sheets/chance.js";
import { changeId } from "../../../protocol/sheets/change-id.js";
import type { Sheet } from "../../../protocol/sheets/sheet.js";
import { usePolled } from "../api/use-polled.js";

const BALLS_BETWEEN_READS = 20;

/** The sheet's version when the chart was last asked for, and the chance that came with each ball since. */
interface Since {
  about: string;
  version: number;
  series: number[];
}

/** Each ball brings its own chance, so the chart is read again only after some other change, and now and then. */
export function useChart({ id, version, status, last, match }: Sheet): ChanceChart | undefined {
  const about = `${id} ${status} ${match?.game}`;
  const since = useRef<Since>({ about, version, series: [] });
  const held = since.current.version + since.current.series.length;
  const chance = match?.chance?.series[0];
  if (version !== held || about !== since.current.about) {
    const isNextBall =
      version === held + 1 && about === since.current.about && last[0]?.change === changeId(id, version);
    const goesOn = isNextBall && chance !== undefined && since.current.series.length < BALLS_BETWEEN_READS;
    if (goesOn) since.current.series.push(chance);
    else since.current = { about, version, series: [] };
  }

  const chart = usePolled("GET /sheets/{id}/chances", chance === undefined ? null : { id }, since.current.version);
  const shown = useRef<ChanceChart | undefined>(undefined);
  // Until a new read arrives, the line stays as long as it was.
  if (chart && chart.version < since.current.version) return shown.current ?? chart;
  const later = since.current.series.slice((chart?.version ?? 0) - since.current.version);
  return (shown.current = chart && { ...chart, series: [...chart.series, ...later] });
}
