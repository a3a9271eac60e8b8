import type { ComponentChildren, VNode } from "preact";

/** The top of a sheet's screen, with each lane's number above that lane. */
export function Band({ lanes, children }: { lanes: number[]; children: ComponentChildren }): VNode {
  return (
    <div class="band">
      <h1 class="lane-tab">
        <small>Lane</small> {lanes[0]}
      </h1>
      {children}
      {lanes[1] && (
        <h2 class="lane-tab right">
          <small>Lane</small> {lanes[1]}
        </h2>
      )}
    </div>
  );
}
