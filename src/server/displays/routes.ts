import { ipKeyGenerator } from "express-rate-limit";
import { z } from "zod";
import { Claim, Display, DisplaySettings, DisplayView } from "../../protocol/displays/display.js";
import { ById, Empty } from "../../protocol/fields.js";
import { route } from "../platform/http/route.js";
import { claimDisplay, editDisplay, identifyDisplay, listDisplays, releaseDisplay } from "./displays.js";
import { registerDisplay } from "./unclaimed.js";

export const displayRoutes = [
  route({
    method: "post",
    path: "/displays",
    summary: "Get a pairing code for a new TV",
    access: "public",
    body: Empty,
    answer: DisplayView,
    status: 201,
    handle: ({ house, request }) => registerDisplay(house.db, ipKeyGenerator(request.ip ?? "")),
  }),
  route({
    method: "get",
    path: "/displays",
    summary: "List the paired displays",
    access: [],
    answer: z.array(Display),
    handle: ({ house }) => listDisplays(house),
  }),
  route({
    method: "post",
    path: "/displays/claim",
    summary: "Pair the TV that shows a code",
    access: [],
    body: Claim,
    answer: Display,
    handle: ({ house, body }) => claimDisplay(house, body),
  }),
  route({
    method: "patch",
    path: "/displays/{id}",
    summary: "Rename a display, or change what it shows",
    access: [],
    params: ById,
    body: DisplaySettings,
    answer: Display,
    handle: ({ house, params, body }) => editDisplay(house, params.id, body),
  }),
  route({
    method: "post",
    path: "/displays/{id}/identify",
    summary: "Make a display show its name",
    access: [],
    params: ById,
    body: Empty,
    answer: Display,
    handle: ({ house, params }) => identifyDisplay(house, params.id),
  }),
  route({
    method: "delete",
    path: "/displays/{id}",
    summary: "Unpair a display",
    access: [],
    params: ById,
    answer: Display,
    handle: ({ house, params }) => releaseDisplay(house, params.id),
  }),
];
