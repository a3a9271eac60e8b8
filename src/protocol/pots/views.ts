import { z } from "zod";
import { potStatuses } from "../../pots/settle.js";
import { duelOutcomes } from "../../pots/views/entrant.js";
import { Count, Method, NewPot } from "./requests.js";

const Amounts = z.array(z.object({ bowlerId: z.string(), cents: z.int() }));

const PublicPot = z.object({
  id: z.string(),
  leagueId: z.string().optional().describe("With `week`, for a league's pot"),
  week: z.int().optional(),
  tournamentId: z.string().optional().describe("With `squadId`, for a squad's pot"),
  squadId: z.string().optional(),
  name: z.string(),
  kind: NewPot.shape.kind,
  handicap: z.boolean(),
  games: z.array(z.int()),
  marks: z.int(),
  status: z.enum(potStatuses).describe("`short` closed with prizes above its takings"),
  sales: z.string(),
  filling: z
    .object({ brackets: z.int(), short: z.int().describe("How many more entries would fill another") })
    .nullable(),
  brackets: z.array(
    z.object({
      bowlerIds: z.array(z.string().nullable()).describe("Neighbours meet first. Null is a bye"),
      alive: z.array(z.string()),
    }),
  ),
  tables: z.array(
    z.object({
      title: z.string(),
      final: z.boolean(),
      cut: z.int().optional(),
      rows: z.array(
        z.object({
          bowlerIds: z.array(z.string()),
          place: z.int(),
          score: z.int(),
          hasScore: z.boolean(),
          marks: z.int().optional(),
        }),
      ),
    }),
  ),
});

const PotMoney = z.object({
  entryCents: z.int(),
  prizes: z.array(z.int()),
  seriesPrizes: z.array(z.int()),
  sharesTakings: z.boolean(),
  byes: z.enum(["first", "fee"]).nullable(),
  closedTo: z.array(z.string()),
  entries: z.array(z.object({ bowlerId: z.string(), count: Count, pay: Method })),
  takingsCents: z.int().describe("It equals the payouts, the refunds, the fee and what is undecided"),
  payouts: Amounts.describe("Before entries, and summed by bowler"),
  refunds: Amounts,
  feeCents: z.int(),
  undecidedCents: z.int(),
  working: z.string(),
  shortfall: z.string().nullable(),
  debts: z
    .array(z.object({ fromId: z.string(), toId: z.string().nullable(), cents: z.int() }))
    .describe("Who owes whom since a correction"),
});

export const WholePot = PublicPot.extend(PotMoney.shape);
export type WholePot = z.infer<typeof WholePot>;

/** The money is there only with a key. */
export const Pot = PublicPot.extend(PotMoney.partial().shape);
export type Pot = z.infer<typeof Pot>;

export const BoardList = z.object({
  potId: z.string(),
  pot: z.string(),
  title: z.string(),
  rows: z.array(
    z.object({
      place: z.int().nullable(),
      name: z.string(),
      figure: z.string(),
      out: z.boolean().describe("Below the cut"),
    }),
  ),
});
export type BoardList = z.infer<typeof BoardList>;

/** The view of the `pots:LEAGUE` topic. */
export const PotsBoard = z.object({ league: z.string(), week: z.int().nullable(), lists: z.array(BoardList) });
export type PotsBoard = z.infer<typeof PotsBoard>;

const Side = z.object({
  name: z.string(),
  pins: z.int(),
  frames: z.int().nullable().describe("Begun. Null once the game is over"),
});

export const Duel = z.object({
  game: z.int(),
  round: z.int(),
  brackets: z.array(z.int()),
  own: Side,
  opponents: z.array(Side),
  lead: z.int().nullable(),
  outcome: z.enum(duelOutcomes).nullable(),
});
export type Duel = z.infer<typeof Duel>;

/** The view of the `entrant:BOWLER` topic. */
export const Entrant = z.object({
  pots: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      summary: z.string(),
      alive: z.int().nullable(),
      duels: z.array(Duel),
      lines: z.array(z.string()),
    }),
  ),
});
export type Entrant = z.infer<typeof Entrant>;

export const PotsNight = z.object({
  week: z.int().optional().describe("Left out for a squad"),
  groups: z.array(z.string()).describe("Those that a pot can be closed to"),
  closed: z.string().nullable().describe("Why entries have closed"),
  repeatable: z.array(z.string()).describe("The pots of the last week that had any, which this one lacks"),
  pots: z.array(WholePot.omit({ brackets: true, tables: true })),
  bowlers: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      heading: z.string(),
      expected: z.boolean(),
      cashCents: z.int(),
      laterCents: z.int().describe("Cash for all, which is set off on the payout sheet"),
      accountCents: z.int(),
      pay: Method,
      entries: z.array(z.object({ potId: z.string(), count: Count, last: Count, bar: z.string().nullable() })),
    }),
  ),
  lists: z.array(BoardList),
  sheet: z.array(
    z.object({
      bowlerId: z.string(),
      name: z.string(),
      reasons: z.array(z.string()),
      earned: z.int(),
      inCash: z.int(),
      toAccount: z.int(),
      outstanding: z.int(),
    }),
  ),
  fromLeague: z.int().describe("Entries on account, less winnings that went there"),
  awaited: z.array(z.string()).describe("Those whose scores the next results wait for"),
  debts: z.array(z.string()),
  cash: z
    .array(z.object({ what: z.string(), cents: z.int() }))
    .describe("It adds up to what the organiser should be holding"),
  history: z.array(z.object({ at: z.iso.datetime(), by: z.string(), text: z.string() })),
});
export type PotsNight = z.infer<typeof PotsNight>;
