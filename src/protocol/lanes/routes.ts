import { z } from "zod";
import type { Contracts } from "../contract.js";
import { Ordinal } from "../fields.js";
import { MAX_LANES } from "../limits.js";
import { ByLane, Lane, LaneSettings } from "./lane.js";

export const laneRoutes = {
  "GET /lanes": {
    summary: "List the lanes, with their sheets",
    access: "public",
    answer: z.array(Lane),
  },
  "GET /lanes/{n}": {
    summary: "Read a lane",
    access: "public",
    params: ByLane,
    answer: Lane,
  },
  "PUT /lanes/{n}": {
    summary: "Create a lane, or take it in or out of service",
    access: ["lane"],
    params: ByLane,
    body: LaneSettings,
    answer: Lane,
  },
  "GET /lanes/{n}/qr.svg": {
    summary: "A QR code that leads a phone to the lane",
    access: "public",
    params: z.object({ n: Ordinal.max(MAX_LANES) }),
    answer: ["image/svg+xml"],
  },
} as const satisfies Contracts;
