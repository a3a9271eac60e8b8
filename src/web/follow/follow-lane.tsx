import type { VNode } from "preact";
import { useTopic } from "../shared/live/hooks.js";
import { useTitle } from "../shared/use-title.js";
import { ConsoleLink } from "./console-link.js";
import { LiveSheet } from "./live-sheet.js";

export function FollowLane({ lane: number }: { lane: number }): VNode {
  const { view: lane, error } = useTopic(`lane:${number}`);
  useTitle(`Lane ${number}`);
  if (!lane) return <h1>{error?.message ?? "Connecting…"}</h1>;
  return (
    <>
      <div class="heading">
        <h1>Lane {number}</h1>
        <ConsoleLink lanes={[number]} sheet={lane.sheet} />
      </div>
      {lane.sheet ? (
        <LiveSheet key={lane.sheet.id} sheet={lane.sheet} />
      ) : (
        <p class="panel">
          {lane.inService
            ? "Nobody is bowling here. Scores will appear as soon as a game starts."
            : "This lane is out of service."}
        </p>
      )}
    </>
  );
}
