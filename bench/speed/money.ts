// How long a treasurer waits for the accounts, and for a draw.
import type { League } from "../../src/protocol/leagues/league.js";
import type { Match } from "../../src/protocol/leagues/match.js";
import type { WholePot } from "../../src/protocol/pots/views.js";
import { newLeague, range } from "../pindeck.js";
import { median, printRow } from "./report.js";
import { api, type Running } from "./servers.js";

const WEEKS = 36;

async function timeOf(pindeck: Running, path: string): Promise<number> {
  const start = performance.now();
  await api(pindeck, "GET", path);
  return performance.now() - start;
}

/** `id` is a league of 32 teams with all its weeks typed. */
export async function accounts(pindeck: Running, id: string): Promise<void> {
  const path = `/leagues/${id}`;
  const { teams } = await api<League>(pindeck, "GET", path);
  await api(pindeck, "PUT", `${path}/money/fees`, { weekly: { lineage: 1600, secretary: 100, prizeFund: 800 } });
  for (const week of range(WEEKS)) {
    for (const { id: teamId, bowlers } of teams) {
      const payments = bowlers.map(({ id: bowlerId }) => ({ bowlerId, cents: 2500 }));
      await api(pindeck, "POST", `${path}/money/weeks/${week + 1}/envelopes`, { teamId, payments });
    }
  }

  const [match] = await api<Match[]>(pindeck, "GET", `${path}/matches?week=${WEEKS}`);
  const { lines } = match!.sides[0]!;
  async function change(round: number): Promise<void> {
    const typed = lines.map(({ bowlerId }) => ({ bowlerId, games: [100 + round, 170, 170] }));
    await api(pindeck, "PUT", `/matches/${match!.id}/sides/1/scores`, { lines: typed });
    await api(pindeck, "POST", `${path}/money/payments`, { bowlerId: lines[0]!.bowlerId, cents: 100, week: WEEKS });
  }

  for (const isChanging of [false, true]) {
    const [ours, standings]: [number[], number[]] = [[], []];
    for (const round of range(101)) {
      if (isChanging) await change(round);
      standings.push(await timeOf(pindeck, `${path}/standings?week=${WEEKS}`));
      ours.push(await timeOf(pindeck, `${path}/money/accounts?week=${WEEKS}`));
    }
    const measure = isChanging
      ? "The same, each just after a score and a payment"
      : "The accounts of 32 teams in week 36, against the standings";
    printRow(measure, "ms", median(ours), median(standings), { atMost: 2 });
  }
}

/** `ball` is the time of an ordinary one. */
export async function bracketDraw(pindeck: Running, ball: number): Promise<void> {
  const { id: leagueId, teams } = await api<League>(pindeck, "POST", "/leagues", newLeague(40, 3, 141));
  const bowlers = teams.flatMap((team) => team.bowlers);
  // An even field, and one in which eight buy so many that they must meet again and again.
  const fields = {
    "20 entries each": () => 20,
    "8 of them with 260 entries": (index: number) => (index < 8 ? 260 : 10),
  };
  for (const [field, countOf] of Object.entries(fields)) {
    const times: number[] = [];
    for (const week of range(3)) {
      const terms = { leagueId, week: week + 1, kind: "brackets", entryCents: 500, prizes: [2500, 1000] };
      const { id } = await api<WholePot>(pindeck, "POST", "/pots", terms);
      for (const [index, bowler] of bowlers.entries())
        await api(pindeck, "PUT", `/pots/${id}/entries/${bowler.id}`, { count: countOf(index) });
      const start = performance.now();
      const { brackets } = await api<WholePot>(pindeck, "POST", `/pots/${id}/draw`, {});
      times.push(performance.now() - start);
      if (brackets.length !== 500) throw new Error(`${brackets.length} brackets were drawn.`);
    }
    printRow(`Drawing 500 brackets for 200 bowlers, ${field}, against 200 balls`, "ms", median(times), 200 * ball, {
      atMost: 1,
    });
  }
}
