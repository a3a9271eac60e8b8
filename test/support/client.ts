import { io } from "socket.io-client";
import supertest from "supertest";
import { vi } from "vitest";

export const ADMIN_KEY = "the-admin-key-of-the-tests";

export const until = (check, timeout = 20_000) => vi.waitFor(check, { timeout, interval: 20 });

/** Calls /api/v1. Each method gives supertest's request, so `.expect(201)` and `.set(…)` work on it. */
export function apiOf(url, key = ADMIN_KEY) {
  const call = (method) => (path, body) => {
    const request = supertest(url)[method](`/api/v1${path}`);
    if (key) request.set("Authorization", `Bearer ${key}`);
    return body === undefined ? request : request.send(body);
  };
  const api = {
    get: call("get"),
    post: call("post"),
    put: call("put"),
    patch: call("patch"),
    delete: call("delete"),
    /** The same server with another key, or with null for none. */
    as: (other) => apiOf(url, other),

    /** Opens a sheet for guests by name or for lines as objects, and gives its view. */
    async open(lane, bowlers = ["Ada"], more = {}) {
      const lines = bowlers.map((bowler) => (typeof bowler === "string" ? { name: bowler } : bowler));
      return bodyOf(await api.post("/sheets", { lanes: [lane].flat(), bowlers: lines, ...more })).sheet;
    },

    /** Bowls counts or balls on a lane, and gives the last answer. */
    async bowl(lane, ...balls) {
      let answer;
      for (const ball of balls) {
        answer = bodyOf(await api.post(`/lanes/${lane}/rolls`, typeof ball === "number" ? { pins: ball } : ball));
      }
      return answer;
    },
  };
  return api;
}

/** The body of an answer that must have succeeded. */
export function bodyOf({ ok, status, body, request }) {
  if (!ok) throw new Error(`${request.method} ${request.url} answered ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** A Socket.IO client that keeps what it hears. */
export function displayOf(url, options = {}) {
  const socket = io(url, { transports: ["websocket"], forceNew: true, ...options });
  const heard = { roll: [], view: [], progress: [], tick: [] };
  socket.onAny((event, message) => (heard[event] ??= []).push(message));
  return {
    socket,
    heard,
    watch: (topic) => socket.timeout(20_000).emitWithAck("watch", { topic }),
    /** Resolves once all that the server has sent so far has arrived. */
    caughtUp: () => socket.timeout(20_000).emitWithAck("unwatch", { topic: "sheet:none" }),
  };
}
