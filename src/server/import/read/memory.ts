import { hash } from "node:crypto";

/** What a league's secretary chose for earlier files. Its keys are hashed, since a heading or a tab may be a name. */
export class Memory {
  /** What was chosen for this file, to be stored once it is imported. */
  readonly fresh = new Map<string, string>();

  constructor(private readonly stored = new Map<string, string>()) {}

  /** What was said now, or else what was said last time. */
  recall(about: string[], said: string | undefined): string | undefined {
    const key = hash("sha256", JSON.stringify(about), "base64url").slice(0, 22);
    if (said !== undefined) this.fresh.set(key, said);
    return this.fresh.get(key) ?? this.stored.get(key);
  }
}
