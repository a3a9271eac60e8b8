import { hash } from "node:crypto";
import type { Request, Response } from "express";
import { contracts, type AnswerOf, type Checked, type RouteName } from "../../../protocol/api.js";
import type { Contract } from "../../../protocol/contract.js";
import type { Actor } from "../access/actor.js";
import type { House } from "../house.js";

/** What a route's handler is given, checked by the route's schemas. */
export interface Call<Params = unknown, Query = unknown, Body = unknown> {
  house: House;
  /** On a public route this is nobody, whatever key was sent, unless it answers more with one. */
  actor: Actor;
  route: RouteName;
  params: Params;
  query: Query;
  body: Body;
  /** The file, on a route that takes one. Where that is spooled, only its hash. */
  upload: Buffer;
  /** Where a spooled upload is, until the handler is done. */
  uploadPath?: string;
  request: Request;
  response: Response;
  /** By `performance.now()`. */
  arrivedAt: number;
}

export type CallOf<Name extends RouteName> = Call<
  Checked<Name, "params">,
  Checked<Name, "query">,
  Checked<Name, "body">
>;

/** An answer that is turned into bytes once, and sent to many. */
export class Encoded<Answer> {
  /** Only for the compiler, which holds it to the route's schema. */
  declare readonly answer: Answer;
  readonly json: Buffer;
  readonly etag: string;

  constructor(answer: Answer) {
    this.json = Buffer.from(JSON.stringify(answer));
    this.etag = `W/"${hash("sha1", this.json, "base64url")}"`;
  }
}

/** A route with no schema for its answer sends a file or nothing, through `response`. */
type Reply<Answer> = [Answer] extends [undefined] ? void : Answer | Encoded<Answer>;

/** A handler for every route. Each feature has its own share of them. */
export type Handlers = {
  [Name in RouteName]: (call: CallOf<Name>) => Reply<AnswerOf<Name>> | Promise<Reply<AnswerOf<Name>>>;
};

export interface Route extends Contract {
  name: RouteName;
  method: "get" | "post" | "put" | "patch" | "delete";
  path: string;
}

/** The contracts as a list, for Express, for the OpenAPI document and for the tests that try every route. */
export const routes = Object.entries(contracts).map(([name, contract]) => {
  const [method, path] = name.split(" ");
  return { ...contract, name, method: method!.toLowerCase(), path } as Route;
});
