// A bridge from a pinsetter to Pindeck. It reads a line for each ball, and prints what the machine should do next.
//
//   node pinsetter-bridge.js http://localhost:3000 LANE_KEY 3
//   7 10      the pins left standing
//   clear     none left
//   foul 7    a foul, and what it left
//   foul      a foul, with no word of the pins
//
// It holds a ball only in memory. `pindeck bridge` reads the same lines, and saves each to disk first.
import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";

const [server, key, lane] = process.argv.slice(2);

async function report(ball) {
  // One id for the ball, however often it is sent. That is what makes a retry safe.
  const headers = { Authorization: `Bearer ${key}`, "Idempotency-Key": randomUUID() };
  for (;;) {
    try {
      const request = { method: "POST", headers, body: JSON.stringify(ball), signal: AbortSignal.timeout(10_000) };
      const response = await fetch(`${server}/api/v1/lanes/${lane}/rolls`, request);
      if (response.status < 500 && response.status !== 429) return await response.json();
    } catch {
      // No answer: the ball may or may not be saved, and the same request finds out.
    }
    await pause(1000);
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  if (!/\d|clear|foul/.test(line)) continue;
  const { sheet, error } = await report({
    standing: line.match(/\d+/g)?.map(Number) ?? (line.includes("clear") ? [] : undefined),
    foul: line.includes("foul"),
  });
  const next = sheet?.up.find((up) => up.lane === Number(lane));
  if (error) console.log(`refused: ${error.message}`);
  else console.log(next && !next.newRack ? `respot ${next.standing?.join(" ") ?? ""}` : "new rack");
}
