import type { VNode } from "preact";
import type { Centre, Lane } from "../../protocol/centre.js";
import { Logo } from "../shared/masthead.js";
import { Clock } from "../shared/tv/clock.js";
import { Fit } from "../shared/tv/fit.js";
import { usePolled } from "../shared/use-polled.js";
import { LaneCode } from "./lane-code.js";
import "./idle-lane.css";

export function IdleLane({ lane, half }: { lane: Lane; half: boolean }): VNode {
  const centre = usePolled<Centre>("/centre", lane.version);
  return (
    <div class={`idle${half ? " half" : ""}${lane.inService ? "" : " shut"}`}>
      <h1 class="idle-number"><small>Lane</small> {lane.number}</h1>
      <div class="idle-about">
        {centre ? <Clock timeZone={centre.timeZone} /> : <span />}
        <Fit class="idle-centre" text={centre?.name ?? ""} />
        <div class="idle-next">
          <Fit text={lane.inService ? "Open for bowling" : "Out of service"} />
        </div>
        <div class="idle-foot">
          <Logo />
          <LaneCode lane={lane.number} />
        </div>
      </div>
    </div>
  );
}
