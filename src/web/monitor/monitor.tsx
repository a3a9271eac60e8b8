import type { VNode } from "preact";
import type { Lane } from "../../protocol/lanes/lane.js";
import { useTopic } from "../shared/live/hooks.js";
import { Slate } from "../shared/ui/tv/slate.js";
import { IdleLane } from "./idle-lane.js";
import { partnerOf } from "./layout.js";
import { SheetScreen } from "./sheet-screen.js";

/** What hangs over one lane, or with `pair` over that lane and its partner. */
export function Monitor({ lane: number, pair }: { lane: number; pair: boolean }): VNode {
  const { view: lane, error } = useTopic(`lane:${number}`);
  const { view: partner } = useTopic(pair ? `lane:${partnerOf(number)}` : null);
  if (!lane) return <Slate title={error?.message ?? "Connecting…"} />;

  const lanes = (partner ? [lane, partner] : [lane]).sort((a, b) => a.number - b.number);
  if (partner && lane.sheet?.lanes.includes(partner.number)) {
    return <SheetScreen sheet={lane.sheet} lanes={lane.sheet.lanes} half={false} />;
  }
  return (
    <>
      {lanes.map((one) => (
        <LaneScreen key={one.number} lane={one} half={lanes.length > 1} />
      ))}
    </>
  );
}

function LaneScreen({ lane, half }: { lane: Lane; half: boolean }): VNode {
  return lane.sheet ? (
    <SheetScreen key={`${lane.sheet.id} ${lane.number}`} sheet={lane.sheet} lanes={[lane.number]} half={half} />
  ) : (
    <IdleLane lane={lane} half={half} />
  );
}
