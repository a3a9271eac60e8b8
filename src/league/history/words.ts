/** Settings whose keys do not read as words by themselves. */
const NAMES: Record<string, string> = {
  gamesPerMatch: "games a night",
  enteringAverageGames: "games that an entering average lasts",
  lanes: "way that teams change lanes",
  practiceMinutes: "minutes of practice",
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
  "awards.minimumGames": "games needed for an award",
  "awards.substitutes": "awards for substitutes",
};

/** `handicap.percent` is the handicap percent, and `enteringAverage` the entering average. */
export function settingName(path: string[]): string {
  const inWords = path.join(" ").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return NAMES[path.join(".")] ?? inWords;
}

export function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).join(", ") || "none";
  if (value === null || value === undefined) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "object" ? Object.values(value).slice(0, 2).map(valueText).join(" and ") : String(value);
}
