// No schemas here, so that pages can import these values.

/** What a bowler can ask to be told of. */
export const subjects = ["result", "night", "place", "sheet", "game", "strikes"] as const;
export type Subject = (typeof subjects)[number];

export const MAX_FOLLOWS = 30;
