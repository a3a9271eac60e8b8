// Loaded into a server before it starts, so that its housekeeping comes every 2 seconds and not every minute.
const real = globalThis.setTimeout;
globalThis.setTimeout = (work, delay, ...rest) => real(work, delay === 60_000 ? 2000 : delay, ...rest);
