// A change to a sheet is named by the version that it made. No schemas here, so that pages can import these.
export const changeId = (sheetId: string, version: number): string => `${sheetId}.${version}`;

/** The version of a sheet that a change made, or NaN for a change to some other sheet. */
export function versionOfChange(sheetId: string, change: string): number {
  const version = Number(change.split(".").pop());
  return change === changeId(sheetId, version) ? version : NaN;
}
