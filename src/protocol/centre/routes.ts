import { z } from "zod";
import type { Contracts } from "../contract.js";
import { Centre, CentreSettings, HighScore } from "./centre.js";

export const centreRoutes = {
  "GET /centre": {
    summary: "Read the centre's settings",
    access: "public",
    answer: Centre,
  },
  "PATCH /centre": {
    summary: "Change the centre's name, time zone or number of lanes",
    access: [],
    body: CentreSettings,
    answer: Centre,
  },
  "GET /centre/high-scores": {
    summary: "List today's high games",
    access: "public",
    answer: z.array(HighScore),
  },
} as const satisfies Contracts;
