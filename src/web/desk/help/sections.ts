import type { Role } from "../../../protocol/keys/key.js";

/** Each page of the desk, by its path without the id, and the section of docs/guides that is about it. */
export const SECTIONS: Record<string, string> = {
  "signed-out": "counter#sign-in",
  lanes: "counter#run-the-lanes",
  bowlers: "counter#keep-the-list-of-bowlers",
  displays: "counter#pair-a-tv",
  keys: "counter#give-out-keys",
  centre: "counter#set-up-the-centre",
  health: "counter#keep-the-scores-safe",
  leagues: "secretary#set-up-the-league",
  league: "secretary#run-a-league-night",
  "league/scores": "secretary#type-or-correct-scores",
  "league/teams": "secretary#enter-the-teams",
  "league/schedule": "secretary#plan-the-schedule",
  "league/rules": "secretary#set-the-rules",
  "league/rulings": "secretary#make-a-ruling",
  "league/files": "secretary#bring-in-a-spreadsheet",
  "league/history": "secretary#undo-a-change",
  "league/season": "secretary#end-the-season",
  "league/phones": "secretary#give-bowlers-their-own-pages",
  "league/money": "treasurer#collect-the-envelopes",
  "league/money/accounts": "treasurer#see-who-owes",
  "league/money/ledger": "treasurer#enter-other-money",
  "league/money/fees": "treasurer#set-the-fee",
  "league/money/prizes": "treasurer#write-the-prize-list",
  "league/money/payout": "treasurer#pay-out",
  "league/money/print": "treasurer#print-your-papers",
  "league/pots": "treasurer#sell-brackets-and-pots",
  "league/pots/pay": "treasurer#pay-the-pots",
  tournaments: "director#set-it-up",
  tournament: "director#take-entries",
  "tournament/squads": "director#put-a-squad-on-the-lanes",
  "tournament/pots": "treasurer#sell-brackets-and-pots",
  "tournament/scores": "director#type-or-correct-scores",
  "tournament/standings": "director#make-the-cut",
  "tournament/payout": "director#pay-the-prizes",
  "tournament/files": "director#use-a-spreadsheet",
  "tournament/history": "director#undo-a-change",
  "tournament/set-up": "director#set-it-up",
};

/** Only an admin's page follows from the path alone. Every other key opens on its own work, whatever the path. */
function pageOf([, part = "lanes", id, ...tabs]: string[], role: Role | undefined): string[] {
  if (!role) return ["signed-out"];
  if (role === "counter") return ["lanes"];
  if (role === "treasurer" && tabs[0] !== "pots") return ["league", "money", ...tabs.slice(1)];
  if (role === "director" || (part === "tournaments" && id)) return ["tournament", ...tabs];
  if (role !== "admin" || (part === "leagues" && id)) return ["league", ...tabs];
  return [part];
}

/** A tab that has no section of its own takes that of the page that it is on. */
export function sectionFor(path: string[], role: Role | undefined): string {
  for (const page = pageOf(path, role); page.length > 0; page.pop()) {
    const section = SECTIONS[page.join("/")];
    if (section) return section;
  }
  return SECTIONS.lanes!;
}
