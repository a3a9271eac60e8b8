/** One line of how an amount comes about. */
export interface WorkingLine {
  what: string;
  cents: number;
}
