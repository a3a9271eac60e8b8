import { z } from "zod";
import type { Contracts } from "../contract.js";
import { ById, Empty } from "../fields.js";
import { Claim, Display, DisplaySettings, DisplayView } from "./display.js";

export const displayRoutes = {
  "POST /displays": {
    summary: "Get a pairing code for a new TV",
    access: "public",
    body: Empty,
    answer: DisplayView,
    status: 201,
  },
  "GET /displays": {
    summary: "List the paired displays",
    access: [],
    answer: z.array(Display),
  },
  "POST /displays/claim": {
    summary: "Pair the TV that shows a code",
    access: [],
    body: Claim,
    answer: Display,
  },
  "PATCH /displays/{id}": {
    summary: "Rename a display, or change what it shows",
    access: [],
    params: ById,
    body: DisplaySettings,
    answer: Display,
  },
  "POST /displays/{id}/identify": {
    summary: "Make a display show its name",
    access: [],
    params: ById,
    body: Empty,
    answer: Display,
  },
  "DELETE /displays/{id}": {
    summary: "Unpair a display",
    access: [],
    params: ById,
    answer: Display,
  },
} as const satisfies Contracts;
