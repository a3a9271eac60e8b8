// Loaded into each server before it starts, to tell the benchmark its processor time and memory.
const answers = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  memory() {
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },
  peak: () => process.resourceUsage().maxRSS * 1024,
};
process.on("message", (question) => process.send(answers[question]()));
process.on("disconnect", () => process.exit());
