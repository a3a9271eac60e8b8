// What can be shared.

export interface GameIds {
  /** A sheet's id or a match's. */
  on: string;
  /** A bowler's id or a line's. Left out, the dialog offers everybody. */
  who?: string;
  /** The game that the dialog opens on. Left out, it is the latest finished one. */
  game?: number;
}

export interface MatchIds {
  matchId: string;
}

export interface StandingsIds {
  leagueId: string;
  /** Left out, the latest. */
  week?: number;
}

export type Subject =
  ({ kind: "game" } & GameIds) | ({ kind: "match" } & MatchIds) | ({ kind: "standings" } & StandingsIds);
