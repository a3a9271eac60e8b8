// Loaded into each server before it starts, to tell the benchmark its processor time and memory.
process.on("message", (question) => {
  if (question === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external } = process.memoryUsage();
  process.send(question === "memory" ? heapUsed + external : (user + system) / 1000);
});
process.on("disconnect", () => process.exit());
