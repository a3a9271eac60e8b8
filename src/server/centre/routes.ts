import { z } from "zod";
import { Centre, CentreSettings, HighScore } from "../../protocol/centre/centre.js";
import { route } from "../platform/http/route.js";
import { changeCentre, highScores, readCentre } from "./centre.js";

export const centreRoutes = [
  route({
    method: "get",
    path: "/centre",
    summary: "Read the centre's settings",
    access: "public",
    answer: Centre,
    handle: ({ house }) => readCentre(house),
  }),
  route({
    method: "patch",
    path: "/centre",
    summary: "Change the centre's name, time zone or number of lanes",
    access: [],
    body: CentreSettings,
    answer: Centre,
    handle: ({ house, actor, body }) => changeCentre(house, actor, body),
  }),
  route({
    method: "get",
    path: "/centre/high-scores",
    summary: "List today's high games",
    access: "public",
    answer: z.array(HighScore),
    handle: ({ house }) => highScores(house),
  }),
];
