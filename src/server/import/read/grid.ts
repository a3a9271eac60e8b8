/** The rows of a CSV file or of one worksheet that are not blank, each with its number. */
export interface Grid {
  sheet: string | null;
  rows: { number: number; cells: string[] }[];
}
