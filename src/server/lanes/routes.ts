import { z } from "zod";
import { Ordinal } from "../../protocol/fields.js";
import { Lane, LaneSettings } from "../../protocol/lanes/lane.js";
import { MAX_LANES } from "../../protocol/limits.js";
import { refuse } from "../../scoring/refusal.js";
import { allowLanes } from "../platform/access/actor.js";
import { route } from "../platform/http/route.js";
import { putLane, readLane, readLanes } from "./lanes.js";

const ByNumber = z.object({ n: Ordinal });

export const laneRoutes = [
  route({
    method: "get",
    path: "/lanes",
    summary: "List the lanes, with their sheets",
    access: "public",
    answer: z.array(Lane),
    handle: async ({ house }) => (await readLanes(house)).map(({ view }) => view),
  }),
  route({
    method: "get",
    path: "/lanes/{n}",
    summary: "Read a lane",
    access: "public",
    params: ByNumber,
    answer: Lane,
    handle: async ({ house, params }) => (await readLane(house, params.n)).view,
  }),
  route({
    method: "put",
    path: "/lanes/{n}",
    summary: "Create a lane, or take it in or out of service",
    access: ["lane"],
    params: ByNumber,
    body: LaneSettings,
    answer: Lane,
    handle({ house, actor, params, body }) {
      allowLanes(actor, [params.n]);
      if (params.n > MAX_LANES) refuse("too_many_lanes", `Lanes are numbered up to ${MAX_LANES}.`);
      return putLane(house, actor, params.n, body.inService);
    },
  }),
  route({
    method: "get",
    path: "/lanes/{n}/qr.svg",
    summary: "A QR code that leads a phone to the lane",
    access: "public",
    params: z.object({ n: Ordinal.max(MAX_LANES) }),
    answer: ["image/svg+xml"],
    async handle({ house, params, response }) {
      const { default: QRCode } = await import("qrcode"); // left out of the server's start
      response.type("svg").send(await QRCode.toString(`${house.url}/follow/${params.n}`, { type: "svg", margin: 2 }));
    },
  }),
];
