import { z } from "zod";
import type { Contracts } from "../contract.js";
import { Empty, Ordinal } from "../fields.js";
import { MAX_LANES } from "../limits.js";
import { ByLane, FinishedSheets, Heartbeat, Lane, LaneCall, LaneSettings } from "./lane.js";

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
    access: ["counter", "lane"],
    params: ByLane,
    body: LaneSettings,
    answer: Lane,
  },
  "PUT /lanes/{n}/call": {
    summary: "Call the desk or the mechanic to a lane",
    access: ["secretary", "director", "counter", "lane", "sheet"],
    params: ByLane,
    body: LaneCall,
    answer: Lane,
  },
  "PUT /lanes/{n}/bridge": {
    summary: "Say that a lane's bridge is alive",
    access: ["lane"],
    params: ByLane,
    body: Heartbeat,
    answer: Empty,
  },
  "POST /lanes/close-finished": {
    summary: "Close those of these sheets that are finished, and answer with their ids",
    access: ["secretary", "director", "counter"],
    body: FinishedSheets,
    answer: FinishedSheets,
  },
  "GET /lanes/{n}/qr.svg": {
    summary: "A QR code that leads a phone to the lane",
    access: "public",
    params: z.object({ n: Ordinal.max(MAX_LANES) }),
    answer: ["image/svg+xml"],
  },
} as const satisfies Contracts;
