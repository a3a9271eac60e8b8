// A treasurer who enters payments all night, and the check that each is in the ledger once.
import { setTimeout as pause } from "node:timers/promises";
import { seeded } from "../../src/cli/demo/pinfall.js";
import type { League } from "../../src/protocol/leagues/league.js";
import type { Db } from "../../src/server/platform/database/database.js";
import type { Night } from "./senders.js";

/** Often enough that most kills find one on its way. */
const GAP_MS = 25;

export async function takePayments(night: Night, league: League, seed: number): Promise<void> {
  const random = seeded(seed);
  const bowlers = league.teams.flatMap((team) => team.bowlers);
  while (!night.over) {
    const payment = {
      bowlerId: bowlers[Math.floor(random() * bowlers.length)]!.id,
      cents: 1 + Math.floor(random() * 5000),
      week: 1,
    };
    const { status, body } = await night.send(
      "POST",
      `/leagues/${league.id}/money/payments`,
      payment,
      random,
      night.protectsRetries,
    );
    if (status > 201) throw new Error(`A payment was refused: ${body.error.message}`);
    if (status === 200) night.repeatedPayments++;
    night.payments.push({ id: body.id, ...payment });
    await pause(GAP_MS);
  }
}

export async function auditPayments(db: Db, acknowledged: Night["payments"]): Promise<string[]> {
  const saved = new Map((await db.ledgerEntry.findMany()).map((entry) => [entry.id, entry]));
  const counted = (await db.treasury.findFirst())?.entries ?? 0;
  const faults = acknowledged
    .filter(({ id, bowlerId, cents }) => saved.get(id)?.bowlerId !== bowlerId || saved.get(id)?.cents !== cents)
    .map(({ id }) => `payment ${id} is not in the ledger as it was sent`);
  if (saved.size === acknowledged.length && counted === saved.size) return faults;
  return [
    `${acknowledged.length} payments were acknowledged, but the ledger holds ${saved.size} and counts ${counted}`,
    ...faults,
  ];
}
