import type { VNode } from "preact";
import type { Lane } from "../../protocol/lanes/lane.js";
import { usePolled } from "../shared/api/use-polled.js";
import { nightText } from "../shared/sheet/reading.js";
import { Logo } from "../shared/ui/masthead.js";
import { Clock } from "../shared/ui/tv/clock.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { CentreLogo } from "../shared/ui/tv/signs.js";
import { LaneCode } from "./phone-code.js";
import "./idle-lane.css";

export function IdleLane({ lane, half }: { lane: Lane; half: boolean }): VNode {
  const centre = usePolled("GET /centre", {}, lane.version);
  const next = usePolled("GET /lanes/{n}/next", { n: lane.number }, lane.version);
  return (
    <div class={`idle${half ? " half" : ""}${lane.inService ? "" : " shut"}`}>
      <h1 class="idle-number">
        <small>Lane</small> {lane.number}
      </h1>
      <div class="idle-about">
        {centre ? <Clock timeZone={centre.timeZone} /> : <span />}
        <Fit class="idle-centre" text={centre?.name ?? ""} />
        <div class="idle-next">
          {lane.inService && next ? (
            <>
              <Fit class="eyebrow" text={`Next · ${nightText(next)}`} />
              <Fit text={next.league} />
              <Fit class="idle-teams" text={next.teams.join(" v ")} />
            </>
          ) : (
            <Fit text={lane.inService ? "Open for bowling" : "Out of service"} />
          )}
        </div>
        <div class="idle-foot">
          {lane.logo ? <CentreLogo logo={lane.logo} /> : <Logo />}
          <LaneCode lane={lane.number} />
        </div>
      </div>
    </div>
  );
}
