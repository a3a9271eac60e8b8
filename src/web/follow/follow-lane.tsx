import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Lane } from "../../protocol/lanes/lane.js";
import { useTopic } from "../shared/live/hooks.js";
import { useTitle } from "../shared/ui/use-title.js";
import { ConsoleLink } from "./console-link.js";
import { EmptyLane } from "./empty-lane.js";
import { LiveSheet } from "./live-sheet.js";

/** Where the lane's bowlers have gone, if their sheet was moved. It is them that the phone is following. */
function useMove(lane: Lane | undefined): number | undefined {
  const seen = useRef("");
  if (lane?.sheet) seen.current = lane.sheet.id;
  const left = useTopic(lane && !lane.sheet && seen.current ? `sheet:${seen.current}` : null).view;
  return left?.status === "closed" ? undefined : left?.lanes[0];
}

export function FollowLane({ lane: first }: { lane: number }): VNode {
  const [number, setNumber] = useState(first);
  const { view: lane, error } = useTopic(`lane:${number}`);
  const movedTo = useMove(lane);
  useEffect(() => {
    if (!movedTo) return;
    history.replaceState(null, "", `/follow/${movedTo}`);
    setNumber(movedTo);
  }, [movedTo]);
  useTitle(`Lane ${number}`);
  if (!lane) return <h1>{error?.message ?? "Connecting…"}</h1>;
  return (
    <>
      <div class="heading">
        <h1>Lane {number}</h1>
        <ConsoleLink lanes={[number]} sheet={lane.sheet} />
      </div>
      {lane.sheet ? <LiveSheet key={lane.sheet.id} sheet={lane.sheet} lane={number} /> : <EmptyLane lane={lane} />}
    </>
  );
}
