// The phones that watch a final, in a process of their own so that reading for them delays no other screen.
import { Audience } from "./clock.js";

export type PhonesAsked = { add: number; topic: string } | { take: number };

const phones = new Audience(Number(process.argv[2]));

process.on("message", async (asked: PhonesAsked) => {
  if ("add" in asked) await phones.add(asked.add, asked.topic);
  const arrivals = "take" in asked ? await phones.take(asked.take) : [];
  phones.checkNoneCameTwice();
  process.send!(arrivals);
});
process.on("disconnect", () => process.exit());
process.send!([]);
