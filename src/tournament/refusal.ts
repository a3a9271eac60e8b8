import { Refusal } from "../scoring/refusal.js";

/** A refusal that one entry is the cause of, so that a file can be told which of its rows to mend. */
export class EntryRefusal extends Refusal {
  constructor(
    readonly entryId: string,
    code: string,
    message: string,
  ) {
    super(code, message);
  }
}

export function refuseEntry({ id }: { id: string }, code: string, message: string): never {
  throw new EntryRefusal(id, code, message);
}
