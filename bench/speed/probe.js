// Loaded into each server before it starts, to tell the benchmark what the server has used.
let queries;

const answers = {
  /** In milliseconds. */
  cpu() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  /** Bytes held after a full collection. */
  memory() {
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },
  /** The most bytes that were ever resident. */
  peak: () => process.resourceUsage().maxRSS * 1024,
  /** Statements sent to a Postgres server since this was first asked. */
  async queries() {
    if (queries !== undefined) return queries;
    const { prototype } = (await import("pg")).Client;
    const { query } = prototype;
    prototype.query = function (...args) {
      queries++;
      return query.apply(this, args);
    };
    return (queries = 0);
  },
};
process.on("message", async (question) => process.send(await answers[question]()));
process.on("disconnect", () => process.exit());
