import type { Request, Response } from "express";
import type { z } from "zod";
import type { Role } from "../../../protocol/keys/key.js";
import type { Actor } from "../access/actor.js";
import type { House } from "../house.js";

/** What a route's handler is given, checked by the route's schemas. */
export interface Call<Params = unknown, Query = unknown, Body = unknown> {
  house: House;
  /** On a public route this is nobody, whatever key was sent. */
  actor: Actor;
  params: Params;
  query: Query;
  body: Body;
  request: Request;
  response: Response;
  /** By `performance.now()`. */
  arrivedAt: number;
}

export interface Route<Params = unknown, Query = unknown, Body = unknown> {
  method: "get" | "post" | "put" | "patch" | "delete";
  /** Below /api/v1, with parameters in braces. */
  path: string;
  summary: string;
  /** Who may call it besides an admin. The handler checks that the key's scope fits. */
  access: "public" | Exclude<Role, "admin">[];
  /** A path that does not fit is a 404. */
  params?: z.ZodType<Params>;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** Takes a file of up to this many bytes instead of JSON. It is in `request.body`. */
  upload?: number;
  /** The schema of the answer, or the media types of a file. */
  answer?: z.ZodType | string[];
  status?: number;
  /** Takes an Idempotency-Key. A retry is then harmless, so a database that hangs gets a quick 503. */
  repeatable?: boolean;
  /** Limited by the sender's address. */
  costly?: boolean;
  /** The handler finds out for itself whether the key has been revoked, which saves a query. */
  checksKey?: boolean;
  /** Returns what to send as JSON, or JSON already encoded in a Buffer, or nothing after answering through `response` itself. */
  handle(call: Call<Params, Query, Body>): unknown;
}

/** Declares a route once, for Express, for the OpenAPI document and for the test of who may call what. */
export function route<Params, Query, Body>(declared: Route<Params, Query, Body>): Route {
  return declared as Route;
}
