import { refuse } from "../scoring/refusal.js";

/** Turns a missing file or a full disk into a refusal. Any other error goes on as it is. */
export function refuseFileError(error: unknown, attempt: string): never {
  if (!(error instanceof Error && "syscall" in error)) throw error;
  return refuse("file_error", `${attempt}: ${error.message.replace(/^\w+: |, \w+( '.*)?$/g, "")}.`);
}
