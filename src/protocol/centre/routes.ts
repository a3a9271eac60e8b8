import { z } from "zod";
import type { Contracts } from "../contract.js";
import { MAX_LOGO_BYTES } from "../limits.js";
import { Centre, CentreSettings, HighScore, Message } from "./centre.js";
import { ClosedSheet, Floor } from "./floor.js";

export const centreRoutes = {
  "GET /centre": {
    summary: "Read the centre's settings",
    access: "public",
    answer: Centre,
  },
  "PATCH /centre": {
    summary: "Change the centre's name, time zone, number of lanes, or who may open one",
    access: [],
    body: CentreSettings,
    answer: Centre,
  },
  "PUT /centre/message": {
    summary: "Put a message on every screen or on some lanes', or take it down",
    access: ["counter"],
    body: Message,
    answer: Centre,
  },
  "GET /centre/logo": {
    summary: "The centre's logo",
    access: "public",
    answer: ["image/png"],
  },
  "PUT /centre/logo": {
    summary: "Put a logo on the screens, from a PNG file",
    access: [],
    upload: MAX_LOGO_BYTES,
    answer: Centre,
  },
  "DELETE /centre/logo": {
    summary: "Take the logo off the screens",
    access: [],
    answer: Centre,
  },
  "GET /centre/floor": {
    summary: "Read how long each sheet has been on the lanes, and which bridges are alive",
    access: ["counter"],
    answer: Floor,
  },
  "GET /centre/closed-sheets": {
    summary: "List the sheets that were closed today, the latest first",
    access: ["counter"],
    answer: z.array(ClosedSheet),
  },
  "GET /centre/high-scores": {
    summary: "List today's high games",
    access: "public",
    answer: z.array(HighScore),
  },
} as const satisfies Contracts;
