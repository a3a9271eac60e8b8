const spellings = {
  week: "week wk weekno weeknumber wkno",
  date: "date datebowled weekdate matchdate leaguedate night",
  team: "team teamname tm",
  "team number": "teamno teamnumber teamnum teamid",
  opponent: "opponent opp opponents vs versus against opposingteam opponentteam",
  lane: "lane ln lanes laneno startlane startinglane",
  bowler: "bowler name bowlername bowlersname player playername fullname",
  "first name": "firstname first givenname forename",
  "last name": "lastname last surname familyname",
  slot: "slot lineupslot lineup lineuppos lineupposition",
  "entering average": "enteringaverage enteringavg entavg enteravg entryavg bookavg bookaverage book startingaverage",
  average: "average avg ave",
  "carried pins": "carriedpins",
  "carried games": "carriedgames",
  group: "group",
  "average override": "averageoverride avgoverride",
  "handicap override": "handicapoverride hdcpoverride hcpoverride",
  "relief bowler": "reliefbowler",
  "relief game": "reliefgame",
  "relief frames": "reliefframes",
  "forfeited games": "forfeitedgames",
  "forfeit reason": "forfeitreason",
  series: "series total ser scratchseries seriestotal totalpins",
};

export type Field = keyof typeof spellings | `game ${number}`;

const fields = new Map(
  Object.entries(spellings).flatMap(([field, words]) => words.split(" ").map((word) => [word, field as Field])),
);

/** What a column holds, from its heading, whatever the case, spaces and punctuation. */
export function fieldOf(heading: string): Field | null {
  if (heading.length > 40) return null;
  const word = heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/#\s*$/, "no")
    .replace(/[^\p{L}\d]/gu, "");
  const game = /^(?:game|gm|g|string|score)(?:no)?0?([1-9]\d?)(?:score|scratch)?$|^([1-9])(?:st|nd|rd|th)(?:game|gm)?$/;
  const number = game.exec(word)?.slice(1).find(Boolean);
  return number ? `game ${Number(number)}` : (fields.get(word) ?? null);
}

export const gameNumberOf = (field: Field): number => (field.startsWith("game ") ? Number(field.slice(5)) : 0);

export const countHeadings = (cells: string[]): number => new Set(cells.map(fieldOf).filter(Boolean)).size;
