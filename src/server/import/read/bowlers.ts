// Whom each of a file's names means.
import { addTo } from "../../../competition/lists.js";
import { MAX_MEMBERS } from "../../../league/season/season.js";
import { ERASED_NAME } from "../../../protocol/bowlers/names.js";
import { SOMEBODY_ELSE } from "../../../protocol/files/columns.js";
import { giveWay } from "../../platform/background/pace.js";
import type { Directory, KnownBowler } from "./directory.js";
import { quoted, type Place } from "./findings.js";
import type { Intake } from "./intake.js";
import { refuseExcess } from "./limits.js";
import { bowlerKey, displayName, isOneCase, teamKey } from "./names.js";
import { isOurId, peopleAmong, type Mention, type Person } from "./namesakes.js";
import { NearIndex } from "./near-index.js";
import { isCalled, nearlyMatches } from "./near.js";

const MAX_CHOICES = 8;

/** Whom a row means. */
export interface FileBowler {
  id: string;
  name: string;
  isNew: boolean;
  /** Set while it may be somebody else. */
  isInDoubt?: boolean;
}

interface Candidate {
  key: string;

  /** What an answer calls them. */
  choice: string;
  team: string | null;
  bowler: FileBowler;
}

async function byKey<T>(items: T[], keysOf: (item: T) => string[]): Promise<Map<string, T[]>> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of keysOf(item)) addTo(groups, key, item);
    await giveWay();
  }
  return groups;
}

const existing = ({ id, name }: Pick<KnownBowler, "id" | "name">): FileBowler => ({ id, name, isNew: false });

const candidateOf = (key: string, known: KnownBowler): Candidate => ({
  key,
  choice: known.id,
  team: known.team,
  bowler: existing(known),
});

function nameOf(rows: Mention[]): string {
  const spellings = rows.map(({ name }) => name ?? "");
  return displayName(spellings.find((spelling) => !isOneCase(spelling)) ?? spellings[0]!);
}

const placeOf = ({ rows }: Person): Place => ({ ...rows[0]!.row.place(), column: null });

class Identifier {
  private readonly candidates = new NearIndex<Candidate>();
  private readonly candidatesOnTeams: Candidate[] = [];
  private readonly weeksOf: Map<string, Set<number | undefined>>;
  private readonly weeks: number;
  private readonly idsTaken = new Set<string>();

  constructor(
    inFile: Map<string, Mention[]>,
    private readonly known: Map<string, KnownBowler[]>,
    private readonly directory: Directory,
    private readonly intake: Intake,
  ) {
    this.weeksOf = new Map([...inFile].map(([key, rows]) => [key, new Set(rows.map(({ week }) => week))]));
    this.weeks = new Set([...this.weeksOf.values()].flatMap((weeks) => [...weeks])).size;
    // Every Ada with a W would be near to the short form "Ada W.", so a slip is judged by the whole name.
    const isWhole = (key: string, bowler: KnownBowler): boolean =>
      directory.wholeName(bowler) === bowler.name || directory.keysOf(bowler)[0] === key;
    for (const [key, bowlers] of known) {
      for (const bowler of bowlers) {
        if (bowler.name !== ERASED_NAME && isWhole(key, bowler)) this.addCandidate(candidateOf(key, bowler));
      }
    }
  }

  private addCandidate(candidate: Candidate): void {
    this.candidates.add(candidate);
    if (candidate.team !== null) this.candidatesOnTeams.push(candidate);
  }

  /** An id counts only beside its own name, since a row may have been copied and typed over. */
  byId(key: string, { id = "", isSureOfId }: Mention): FileBowler | undefined {
    const record = this.directory.byId(id);
    const isOwn =
      record &&
      (isSureOfId || [{ id, name: record.name }, record.kept].some((one) => this.directory.keysOf(one).includes(key)));
    return isOwn ? existing(record.kept) : undefined;
  }

  /** One who comes from another Pindeck keeps their id, so that the next file from there finds them. */
  private newcomer({ key, name, rows }: Person): FileBowler {
    const { id: given = "", team } = rows[0]!;
    const isFree = isOurId(given) && !this.directory.byId(given) && !this.idsTaken.has(given);
    const bowler = { id: isFree ? given : this.directory.newId(), name, isNew: true };
    this.idsTaken.add(bowler.id);
    // A new bowler's id differs from the preview to the import, so an answer cannot use it.
    // One who is in every week is apart from all the others, which spares a long list a search of itself.
    const mayBeAnother = name !== ERASED_NAME && this.weeksOf.get(key)!.size < this.weeks;
    if (mayBeAnother) this.addCandidate({ key, choice: `file:${name}`, team, bowler });
    return bowler;
  }

  /** Whoever it is answered with, or else somebody new. */
  private choose(person: Person, alike: Candidate[], how: { meanwhile?: string; isNearName?: boolean }): FileBowler {
    const said = this.intake.questions.said(person.label);
    const shown = alike.filter(({ choice }, index) => index < MAX_CHOICES || choice === said);
    const choices = shown.map(({ choice, bowler, team }) => ({ id: choice, name: bowler.name, team }));
    const text = `Is ${quoted(person.label)} a new bowler, or ${choices.map(({ name }) => quoted(name)).join(" or ")}?`;
    const asked = { name: person.label, kind: "name", text, choices, place: placeOf(person), lasts: true } as const;
    const answer = this.intake.questions.ask({ ...asked, ...how });
    const chosen = shown.find(({ choice }) => choice === answer);
    return chosen?.bowler ?? { ...this.newcomer(person), isInDoubt: answer === undefined };
  }

  private stranger(person: Person): FileBowler {
    const { key, rows } = person;
    const weeks = [...(this.weeksOf.get(key) ?? [])];
    // Two names in one week are two people, however alike they are.
    const isApart = (other: Candidate): boolean => weeks.some((week) => this.weeksOf.get(other.key)?.has(week));
    const meanwhile = "Counted as a new bowler.";
    const alike = this.candidates
      .near(key)
      .filter((other) => (other.key === key ? !other.bowler.isNew : nearlyMatches(key, other.key) && !isApart(other)));
    if (alike.length > 0) return this.choose(person, alike, { meanwhile, isNearName: true });
    if (key.includes(" ")) return this.newcomer(person);

    const teams = new Set(rows.map(({ team }) => teamKey(team ?? "")));
    const isTeamMate = ({ team }: Candidate): boolean => teams.has("") || teams.has(teamKey(team!));
    const mates = this.candidatesOnTeams.filter(
      (other) => isCalled(key, other.key) && isTeamMate(other) && !isApart(other),
    );
    return mates.length > 0 ? this.choose(person, mates, { meanwhile }) : this.newcomer(person);
  }

  /** Tells a league's namesakes apart by their numbers, their teams, or the very spelling. */
  private among(namesakes: KnownBowler[], { rows: [first] }: Person): KnownBowler | undefined {
    const { directory } = this;
    const { memberNumber, team, name } = first!;
    const tests: ((known: KnownBowler) => boolean)[] = [
      ({ id }) => Boolean(memberNumber) && directory.records.get(id)?.memberNumber === memberNumber,
      (known) => teamKey(known.team ?? "") === teamKey(team ?? ""),
      ({ id }) => directory.hasBowledFor(id, team ?? ""),
      (known) => namesakes.length > 1 && [known.name, directory.wholeName(known)].includes(name ?? ""),
    ];
    for (const test of tests) {
      const found = namesakes.filter(test);
      if (found.length === 1) return found[0];
    }
    return undefined;
  }

  private recognise(person: Person, known: KnownBowler): FileBowler {
    const { id, name, team, inLeague } = known;
    const [theirs, ours] = [person.rows[0]!.memberNumber, this.directory.records.get(id)?.memberNumber];
    if (inLeague || !theirs || !ours || theirs === ours) {
      this.intake.recognised.push({ name: person.name, as: { id, name, team }, inLeague });
      return existing(known);
    }
    const answer = this.intake.questions.ask({
      name: person.label,
      kind: "name",
      text: `The centre knows a ${name} with another member number. Is this the same bowler?`,
      choices: [{ id, name, team }],
      place: placeOf(person),
      meanwhile: "Counted as the same, who keeps the number that the centre has.",
    });
    return answer === "new" ? this.newcomer(person) : { ...existing(known), isInDoubt: answer === undefined };
  }

  /** `taken` are the namesakes whom the file's other rows mean. */
  identify(person: Person, taken: Set<string>): FileBowler {
    const { key, name, isOneOfSeveral, rows } = person;
    const said = this.intake.questions.said(name);
    const namesakes = this.known.get(key) ?? [];
    const members = namesakes.filter(({ inLeague }) => inLeague);
    const free = members.filter(({ id }) => !taken.has(id));
    const isErased = name === ERASED_NAME;
    if (isErased && (members.length === 0 || isOurId(rows[0]!.id ?? ""))) return this.newcomer(person);

    if (members.length === 1 && !isOneOfSeveral) {
      return said === SOMEBODY_ELSE ? this.newcomer(person) : this.recognise(person, members[0]!);
    }
    if (members.length > 0) {
      const member = this.among(person.isDistinct ? free : members, person);
      if (member) return existing(member);
      if (said === SOMEBODY_ELSE || (person.isDistinct && (free.length === 0 || members.length === 1)))
        return this.newcomer(person);
      return this.choose(
        person,
        members.map((known) => candidateOf(key, known)),
        {},
      );
    }
    if (said === SOMEBODY_ELSE || (said === "new" && namesakes.length > 0)) return this.newcomer(person);
    const { memberNumber } = rows[0]!;
    const numbered = namesakes.filter(
      ({ id }) => memberNumber && this.directory.records.get(id)?.memberNumber === memberNumber,
    );
    const [only, another] = numbered.length > 0 || isOneOfSeveral ? numbered : namesakes;
    return only && !another ? this.recognise(person, only) : this.stranger(person);
  }
}

/** Works out whom each row means: a bowler of the league, else one of the centre, else somebody new. */
export async function identify(
  mentions: Mention[],
  directory: Directory,
  intake: Intake,
  most = MAX_MEMBERS,
): Promise<Map<Mention, FileBowler>> {
  const inFile = await byKey(mentions, ({ name }) => (name === null ? [] : [bowlerKey(name)]));
  if (inFile.size > most) refuseExcess("bowlers");
  const known = await byKey(directory.bowlers, (bowler) => directory.keysOf(bowler));
  const identifier = new Identifier(inFile, known, directory, intake);
  const bowlerOf = new Map<Mention, FileBowler>();
  let people = 0;

  // The commonest spelling goes first, so that it is the slip that gets the question.
  for (const [key, rows] of [...inFile].sort(([, a], [, b]) => b.length - a.length)) {
    const name = nameOf(rows);
    const isElse = intake.questions.said(name) === SOMEBODY_ELSE;
    const taken = new Set<string>();
    const members = (known.get(key) ?? []).filter(({ inLeague }) => inLeague).length;
    const settle = (own: Mention[], bowler: FileBowler): void => {
      taken.add(bowler.id);
      for (const mention of own) bowlerOf.set(mention, bowler);
    };
    for (const mention of isElse && members < 2 ? [] : rows) {
      const bowler = identifier.byId(key, mention);
      if (bowler) settle([mention], bowler);
    }
    const rest = rows.filter((mention) => !bowlerOf.has(mention));
    for (const person of peopleAmong(key, name, rest, { isElse, members }, intake)) {
      if (++people > most) refuseExcess("bowlers");
      settle(person.rows, identifier.identify(person, taken));
      await giveWay();
    }
  }
  return bowlerOf;
}
