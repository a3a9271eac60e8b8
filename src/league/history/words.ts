/** Settings whose keys do not read as words by themselves. */
const NAMES: Record<string, string> = {
  gamesPerMatch: "games a night",
  enteringAverageGames: "games that an entering average lasts",
  lanes: "way that teams change lanes",
  practiceMinutes: "minutes of practice",
  chances: "showing of live chances",
  framesPerTurn: "frames a turn",
  splitAfterWeeks: "weeks after which points start again",
  "handicap.max": "highest handicap",
  "handicap.negative": "use of negative handicaps",
  "handicap.team": "kind of team handicap",
  "absent.minus": "pins taken off an absentee",
  "unopposed.mode": "rule against a bye or a forfeit",
  "unopposed.within": "margin for earning points",
  "points.game": "points for a team game",
  "points.series": "points for a team series",
  "points.bowlerGame": "points for a bowler's game",
  "points.bowlerSeries": "points for a bowler's series",
  "absent.percent": "percent taken off an absentee",
  "absent.score": "flat absent score",
  "absent.handicap": "handicap for an absentee",
  "unopposed.withinPercent": "percent margin for earning points",
  "average.dropLimit": "drop limit",
  "average.rollingGames": "games in a rolling average",
  bestScores: "number of scores that count",
  lateUntilFrame: "last frame for catching up",
  "points.perPins": "pins for a Petersen point",
  "points.allPlayAll": "points for all-play-all",
  tieBreak: "pins that break a tie",
  playOffs: "play-offs",
  "playOffs.format": "kind of play-offs",
  "playOffs.wildCards": "wild cards",
  "playOffs.repeatWinner": "rule for a team that wins again",
  "playOffs.decidedBy": "way that a play-off is won",
  "eligibility.rosterSize": "largest roster",
  "eligibility.lineupAverage": "cap on a lineup's averages",
  "eligibility.positionRoundGames": "games needed for a position round",
  "eligibility.playOffGames": "games needed for a play-off",
  "eligibility.lastWeekForNewSubstitutes": "last week for new substitutes",
  "eligibility.preBowls": "pre-bowls a season",
  "eligibility.oneMatchANight": "rule of one match a night",
  inLineup: "number in a lineup",
  "awards.improvedFromGames": "first games for most improved",
  "awards.onePrize": "rule of one prize a bowler",
  "awards.prizeOrder": "order of the prizes",
  "awards.local": "league's own awards",
  "awards.minimumGames": "games needed for an award",
  "awards.substitutes": "awards for substitutes",
};

/** `handicap.percent` is the handicap percent, and `enteringAverage` the entering average. */
export function settingName(path: string[]): string {
  const [part, group, ...rest] = path;
  if (part === "groups" && group) return `${rest.length > 0 ? settingName(rest) : "rules"} for ${group}`;
  const inWords = path.join(" ").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return NAMES[path.join(".")] ?? inWords;
}

export function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).join(", ") || "none";
  if (value === null || value === undefined) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "object" ? Object.values(value).slice(0, 2).map(valueText).join(" and ") : String(value);
}
