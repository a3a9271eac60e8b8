// How a sheet lies in the database: a Sheet row with its setup, and a Game row for each card.
import { scoreCard } from "../../play/score-card.js";
import {
  bowlerIdsOf,
  peopleOn,
  type Card,
  type Line,
  type Owner,
  type Person,
  type Seat,
  type Sheet,
  type Step,
} from "../../play/sheet.js";
import { DisciplineName } from "../../protocol/fields.js";
import { asJson } from "../platform/database/database.js";
import type { Game, Prisma, Sheet as SheetRow } from "../platform/database/generated/client.js";
import { StoredCard, StoredSetup, type Setup } from "./stored-json.js";

export type PersonChange = <P extends Person>(person: P) => P;

/** A known bowler's name is stored with the bowler alone, so that it can be changed or erased in one place. */
const nameless: PersonChange = (person) => (person.bowlerId ? { ...person, name: "" } : person);

export function withPeople(setup: Setup, change: PersonChange): Setup {
  const seated = <S extends Seat>(seat: S): S => change(seat.baker ? { ...seat, baker: seat.baker.map(change) } : seat);
  const steps = setup.steps?.map((step): Step => {
    if (!step.replaced) return step;
    const seats = step.replaced.seats?.map(seated);
    const cards = step.replaced.cards.map((one) => ({ ...one, card: withRelief(one.card, change) }));
    return { ...step, replaced: { ...step.replaced, seats, cards } };
  });
  return { ...setup, lines: setup.lines.map(seated), removed: setup.removed.map(change), ...(steps && { steps }) };
}

export const withRelief = (card: Card, change: PersonChange): Card =>
  card.relief ? { ...card, relief: change(card.relief) } : card;

export function sheetRowOf(sheet: Sheet): Prisma.SheetCreateManyInput {
  const { id, version, discipline, lanes, closed, owner, ...rest } = sheet;
  const lines = sheet.lines.map(({ cards, ...line }) => line);
  const setup = withPeople({ ...rest, lines }, nameless);
  return {
    id,
    version,
    discipline,
    lanes,
    closed,
    ownerKind: owner?.kind,
    ownerId: owner?.id,
    contestId: owner?.contestId,
    bowlerIds: bowlerIdsOf(peopleOn(sheet)),
    setup: asJson(setup),
  };
}

export function gameRowOf(sheet: Sheet, line: Line, number: number): Prisma.GameCreateManyInput {
  const card = line.cards[number - 1]!;
  const { total, complete } = scoreCard(sheet.discipline, card);
  const whole =
    complete && card.kind === "bowled" && !card.credit?.frames.length && !card.relief && !(line.bowlerId && line.baker);
  const stored = asJson(withRelief(card, nameless));
  return { sheetId: sheet.id, lineId: line.id, number, bowlerId: line.bowlerId, card: stored, total, whole };
}

export function ownerOfRow(row: Pick<SheetRow, "ownerKind" | "ownerId" | "contestId">): Owner | null {
  return row.ownerKind ? { kind: row.ownerKind, id: row.ownerId!, contestId: row.contestId! } : null;
}

/** `row.games` must be in order. `names` are the known bowlers', by id. */
export function sheetOf(row: SheetRow & { games: Game[] }, names: Map<string, string>): Sheet {
  const named: PersonChange = (person) =>
    person.bowlerId ? { ...person, name: names.get(person.bowlerId) ?? "" } : person;
  const cardsOf = (lineId: string): Card[] =>
    row.games.filter((game) => game.lineId === lineId).map(({ card }) => withRelief(StoredCard.parse(card), named));
  const setup = withPeople(StoredSetup.parse(row.setup), named);
  return {
    ...setup,
    id: row.id,
    version: row.version,
    discipline: DisciplineName.parse(row.discipline),
    lanes: row.lanes,
    closed: row.closed,
    owner: ownerOfRow(row),
    lines: setup.lines.map((line) => ({ ...line, cards: cardsOf(line.id) })),
  };
}
