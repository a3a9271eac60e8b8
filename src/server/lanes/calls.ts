import type { Lane } from "../../protocol/lanes/lane.js";
import { allowLanes, allowSheet } from "../platform/access/actor.js";
import { runCommand } from "../platform/commands/command.js";
import type { CallOf } from "../platform/http/route.js";
import { lockSheet } from "../sheets/load.js";
import { changeLanes, readLane } from "./lanes.js";
import { lockLanes } from "./occupancy.js";

/** Calling again keeps the time of the first call, so that a lane does not lose its place. */
export async function callToLane(call: CallOf<"PUT /lanes/{n}/call">): Promise<Lane> {
  const { actor, params, body } = call;
  await runCommand(call, {
    async run(work) {
      const { number, sheetId, calling } = (await lockLanes(work, [params.n]))[0]!;
      if (sheetId) allowSheet(actor, await lockSheet(work, sheetId));
      else allowLanes(actor, [number]);
      if (body.to !== calling) await changeLanes(work, [number], { calling: body.to, calledAt: body.to && new Date() });
      return { result: undefined, receipt: { subject: "lane", id: String(number) } };
    },
    repeat: () => undefined,
  });
  return (await readLane(call.house, params.n)).view;
}
