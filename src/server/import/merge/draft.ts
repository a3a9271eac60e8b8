import type { Season } from "../../../league/season/season.js";
import type { Findings } from "../read/findings.js";
import type { Changes } from "./changes.js";

/** A season as a file is being laid over it. Each step swaps `season` for a new one. */
export interface Draft {
  season: Season;
  findings: Findings;
  changes: Changes;
  newId(kind: "team" | "match"): string;
}
