import type { Handlers } from "../platform/http/route.js";
import { putLane, readLane, readLanes } from "./lanes.js";
import { close, move, startOpenPlay } from "./placing.js";
import { roll } from "./roll.js";

export const laneHandlers = {
  "POST /lanes/{n}/rolls": roll,
  "POST /sheets": startOpenPlay,
  "POST /sheets/{id}/move": (call) => move(call, call.body.lanes),
  "POST /sheets/{id}/close": close,

  "GET /lanes": async ({ house }) => (await readLanes(house)).map(({ view }) => view),
  "GET /lanes/{n}": async ({ house, params }) => (await readLane(house, params.n)).view,
  "PUT /lanes/{n}": putLane,
  "GET /lanes/{n}/qr.svg": async ({ house, params, response }) => {
    const { default: QRCode } = await import("qrcode"); // left out of the server's start
    response.type("svg").send(await QRCode.toString(`${house.url}/follow/${params.n}`, { type: "svg", margin: 2 }));
  },
} satisfies Partial<Handlers>;
