import type { VNode } from "preact";
import type { Sheet } from "../../protocol/sheet.js";

export function NextNights({ sheet }: { bowlerId: string; sheet: Sheet | null }): VNode | null {
  return sheet ? null : <p class="panel">Not bowling just now. This page follows them to whichever lane is next.</p>;
}
