/** A ball as it is reported: the pins felled, or the pins left standing, or a bare foul. */
export interface Ball {
  pins?: number;
  standing?: number[];
  foul?: boolean;
  /** A person's word that the leave is a split. Known pins overrule it. */
  split?: boolean;
}

/** A ball once it has been judged. */
export interface ScoredBall extends Ball {
  /** The real pinfall, but 0 for a foul whose pins do not count. */
  pins: number;
  mark: string;
  /** A strike that nobody bowled, as in 3-6-9. */
  free?: boolean;
}
