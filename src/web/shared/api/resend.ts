// Pressing again after a lost answer must repeat the request, and not make a second one. So the last write keeps its
// Idempotency-Key until it is answered.

/** After this long, the same press is taken to mean a new change. */
const KEPT_MS = 15 * 60_000;

let unanswered: { address: string; body: unknown; id: string; sentAt: number } | undefined;

/** Not crypto.randomUUID, which a LAN address over plain HTTP lacks. */
export function newRequestId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The id that this same write was last sent with, if it is still unanswered. */
export function unansweredId(address: string, body: unknown): string | undefined {
  if (unanswered?.address !== address || unanswered.body !== body) return undefined;
  return Date.now() - unanswered.sentAt < KEPT_MS ? unanswered.id : undefined;
}

export function idForWrite(address: string, body: unknown): string {
  const id = unansweredId(address, body) ?? newRequestId();
  unanswered = { address, body, id, sentAt: Date.now() };
  return id;
}

export function noteAnswered(id: string | undefined): void {
  if (unanswered?.id === id) unanswered = undefined;
}

/** For a page on which the same press has come to mean a new change. */
export function forgetUnanswered(): void {
  unanswered = undefined;
}
