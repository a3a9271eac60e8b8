export function link(_: unknown): void {}
