import type { VNode } from "preact";
import type { Lane } from "../../protocol/lanes/lane.js";
import { useTopic } from "../shared/live/hooks.js";
import { STRIP_HEIGHT, WithStrip } from "../shared/ui/tv/signs.js";
import { Slate } from "../shared/ui/tv/slate.js";
import { IdleLane } from "./idle-lane.js";
import { partnerOf, STAGE_HEIGHT } from "./layout.js";
import { SheetScreen } from "./sheet-screen.js";

const CALLS = { desk: "Desk called", mechanic: "Mechanic called" };

/** What hangs over one lane, or with `pair` over that lane and its partner. */
export function Monitor({ lane: number, pair }: { lane: number; pair: boolean }): VNode {
  const { view: lane, error } = useTopic(`lane:${number}`);
  const { view: partner } = useTopic(pair ? `lane:${partnerOf(number)}` : null);
  if (!lane) return <Slate title={error?.message ?? "Connecting…"} />;

  const lanes = (partner ? [lane, partner] : [lane]).sort((a, b) => a.number - b.number);
  const message = messageOver(lanes);
  const calls = lanes.flatMap(({ number, call }) =>
    call ? `${CALLS[call.to]}${partner ? ` · Lane ${number}` : ""}` : [],
  );
  const height = STAGE_HEIGHT - (message || calls.length > 0 ? STRIP_HEIGHT : 0);
  const { sheet, logo } = lane;
  return (
    <WithStrip message={message} notes={calls}>
      {partner && sheet?.lanes.includes(partner.number) ? (
        <SheetScreen key={sheet.id} sheet={sheet} lanes={sheet.lanes} half={false} height={height} logo={logo} />
      ) : (
        lanes.map((one) => <LaneScreen key={one.number} lane={one} half={lanes.length > 1} height={height} />)
      )}
    </WithStrip>
  );
}

/** Where two lanes have different messages, each says whose it is. */
function messageOver(lanes: Lane[]): string | null | undefined {
  const common = lanes[0]?.message;
  if (lanes.every(({ message }) => message === common)) return common;
  return lanes.flatMap(({ number, message }) => (message ? `Lane ${number}: ${message}` : [])).join(" · ");
}

function LaneScreen({ lane, half, height }: { lane: Lane; half: boolean; height: number }): VNode {
  const { number, sheet, logo } = lane;
  if (!sheet) return <IdleLane lane={lane} half={half} />;
  return <SheetScreen key={sheet.id} sheet={sheet} lanes={[number]} half={half} height={height} logo={logo} />;
}
