import type { z } from "zod";
import type { Role } from "./keys/key.js";

/** What a route takes and gives. The server, its OpenAPI document and the pages are all held to it. */
export interface Contract {
  summary: string;
  /** Who may call it besides an admin. The handler checks that the key's scope fits. */
  access: "public" | readonly Exclude<Role, "admin">[];
  /** A public read that answers more to a key, so any key that is sent is checked. */
  moreWithKey?: boolean;
  /** A path that does not fit is a 404. */
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** Takes a file of up to this many bytes instead of JSON. */
  upload?: number;
  /** The upload goes to a file, and not into memory. */
  spooled?: boolean;
  /** The schema of the answer, or the media types of a file. */
  answer?: z.ZodType | readonly string[];
  /** What is left of the answer for a sender that says `Prefer: return=minimal`. */
  minimal?: { summary: string; of: (answer: never) => object };
  status?: number;
  /** Somebody is waiting at a lane, so a database that hangs gets a quick 503. */
  urgent?: boolean;
  /** Limited by the sender's address. */
  costly?: boolean;
  /** The handler finds out for itself whether the key has been revoked, which saves a query. */
  checksKey?: boolean;
}

/** By method and path. Paths are below /api/v1, with parameters in braces. */
export type Contracts = Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Contract>;
