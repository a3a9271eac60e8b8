import { sendQrCode } from "../platform/http/qr-code.js";
import type { Handlers } from "../platform/http/route.js";
import { noteBridge } from "./bridges.js";
import { callToLane } from "./calls.js";
import { putLane, readLane, readLanes } from "./lanes.js";
import { close, closeAllFinished, move, reopen, startOpenPlay } from "./placing.js";
import { roll } from "./roll.js";

export const laneHandlers = {
  "POST /lanes/{n}/rolls": roll,
  "POST /sheets": startOpenPlay,
  "POST /sheets/{id}/move": (call) => move(call, call.body.lanes),
  "POST /sheets/{id}/close": close,
  "POST /sheets/{id}/reopen": reopen,
  "POST /lanes/close-finished": closeAllFinished,

  "GET /lanes": async ({ house }) => (await readLanes(house)).map(({ view }) => view),
  "GET /lanes/{n}": async ({ house, params }) => (await readLane(house, params.n)).view,
  "PUT /lanes/{n}": putLane,
  "PUT /lanes/{n}/call": callToLane,
  "PUT /lanes/{n}/bridge": noteBridge,
  "GET /lanes/{n}/qr.svg": (call) => sendQrCode(call, `/follow/${call.params.n}`),
} satisfies Partial<Handlers>;
