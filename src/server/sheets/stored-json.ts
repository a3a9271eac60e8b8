// The JSON in a sheet's rows. These check its shape and set no limits, and a field that they do not name is kept.
import { z } from "zod";
import type { Card, Line, Sheet } from "../../play/sheet.js";
import { CardKind } from "../../protocol/sheets/game.js";

export type Setup = Pick<
  Sheet,
  "games" | "pattern" | "framesPerTurn" | "removed" | "steps" | "match" | "practiceUntil" | "billing"
> & {
  lines: Omit<Line, "cards">[];
};

const Person = z.looseObject({ name: z.string(), bowlerId: z.string().nullable() });

const Ball = z.looseObject({
  pins: z.int().optional(),
  standing: z.array(z.int()).optional(),
  foul: z.boolean().optional(),
  split: z.boolean().optional(),
  at: z.int().optional(),
  corrected: z.boolean().optional(),
  wasOwed: z.boolean().optional(),
});

export const StoredCard: z.ZodType<Card> = z.looseObject({
  kind: CardKind,
  frames: z.array(z.array(Ball)),
  owed: z.array(z.int()),
  score: z.int().optional(),
  credit: z.looseObject({ frames: z.array(z.int()), score: z.int() }).optional(),
  slot: z.int().optional(),
  relief: Person.extend({ fromFrame: z.int() }).optional(),
});

const Goal = z.looseObject({
  name: z.string(),
  of: z.enum(["game", "series"]),
  score: z.int(),
});

const StoredLine = Person.extend({
  id: z.string(),
  side: z.literal([1, 2]),
  slot: z.int(),
  alias: z.string().optional(),
  unnamed: z.boolean().optional(),
  baker: z.array(Person).optional(),
  scotch: z.boolean().optional(),
  hasLeft: z.boolean().optional(),
  figures: z
    .looseObject({ average: z.int(), handicap: z.int(), provisional: z.boolean(), goals: z.array(Goal).optional() })
    .optional(),
});

const Replaced = z.looseObject({
  games: z.int(),
  cards: z.array(z.looseObject({ line: z.string(), game: z.int(), card: StoredCard })),
  seats: z.array(StoredLine).optional(),
  enrolled: z.boolean().optional(),
});

const Step = z.looseObject({
  at: z.int(),
  kind: z.string(),
  line: z.string().optional(),
  game: z.int().optional(),
  frame: z.int().optional(),
  replaced: Replaced.optional(),
});

const SideTerms = z.looseObject({
  teamId: z.string(),
  team: z.string(),
  handicaps: z.array(z.int()),
  forfeits: z.array(z.boolean()),
  declared: z.looseObject({ games: z.array(z.int()), reason: z.string() }).optional(),
  targets: z.array(z.int().nullable()),
  best: z.looseObject({ count: z.int(), handicaps: z.array(z.array(z.int())) }).optional(),
  points: z.number(),
});

const MatchTerms = z.looseObject({
  title: z.string(),
  round: z.int(),
  occasion: z.string().optional(),
  lateUntilFrame: z.int().optional(),
  provisional: z.boolean(),
  newcomers: z.looseObject({ share: z.number(), from: z.number(), to: z.number() }).optional(),
  byTotal: z.boolean().optional(),
  hidesChances: z.boolean().optional(),
  sides: z.array(SideTerms),
  opponent: z.string().optional(),
  bankedOn: z.string().optional(),
});

const Billing = z.looseObject({
  title: z.string(),
  occasion: z.string(),
  eventId: z.string(),
  stage: z.int(),
  squadId: z.string().optional(),
  rollOffId: z.string().optional(),
  firstGames: z.record(z.string(), z.int()),
  nextLanes: z.array(z.int()).optional(),
});

export const StoredSetup: z.ZodType<Setup> = z.looseObject({
  games: z.int(),
  pattern: z.enum(["cross", "stay", "fixed"]),
  framesPerTurn: z.int(),
  lines: z.array(StoredLine),
  removed: z.array(Person.extend({ id: z.string() })),
  steps: z.array(Step).optional(),
  match: MatchTerms.nullable(),
  practiceUntil: z.string().optional(),
  billing: Billing.optional(),
});
