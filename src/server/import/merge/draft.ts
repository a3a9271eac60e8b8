import type { Season } from "../../../league/season/season.js";
import type { PrivateDetails } from "../../../protocol/leagues/reports.js";
import type { Findings } from "../read/findings.js";
import type { Intake } from "../read/intake.js";
import { Changes } from "./changes.js";

/** A season as a file is being laid over it. Each step swaps `season` for a new one. */
export interface Draft {
  season: Season;
  /** What is kept with the bowlers, and not in the season. */
  details: (PrivateDetails & { id: string })[];
  /** Of the new bowlers whom the file has shortened. */
  fullNames: Map<string, string>;
  intake: Intake;
  findings: Findings;
  changes: Changes;
  newId(kind: "team" | "match" | "adjustment"): string;
}

export function draftOf(season: Season, intake: Intake, newId: Draft["newId"]): Draft {
  return {
    season,
    details: [],
    fullNames: new Map(),
    intake,
    findings: intake.findings,
    changes: new Changes(),
    newId,
  };
}
