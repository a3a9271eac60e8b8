export function serve(_: unknown): void {}
