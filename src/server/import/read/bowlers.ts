import { MAX_MEMBERS } from "../../../league/season/season.js";
import type { NameAnswers, NameQuestion } from "../../../protocol/files/import.js";
import { giveWay } from "../../platform/background/pace.js";
import { quoted } from "./findings.js";
import { refuseExcess } from "./limits.js";
import { bowlerKey, displayName, isOneCase, teamKey } from "./names.js";
import { nearlyMatches } from "./near.js";
import type { Row } from "./row.js";

const MAX_CHOICES = 8;

export interface KnownBowler {
  id: string;
  name: string;
  team: string | null;
  /** False for a bowler whom only the centre knows. */
  inLeague: boolean;
}

/** Whom a file's names may mean. */
export interface Directory {
  bowlers: KnownBowler[];
  answers: NameAnswers;
  newId(): string;
}

/** Whom a row means. */
export interface FileBowler {
  id: string;
  name: string;
  isNew: boolean;
}

/** A row that names a bowler. Two names in one week are two people, however alike they are. */
export interface Mention {
  row: Row;
  name: string | null;
  team: string | null;
  week?: number;
}

export interface Identities {
  bowlerOf: Map<Mention, FileBowler>;
  /** Names that may be somebody else's, and have no answer. Until they have one, they count as new bowlers. */
  questions: NameQuestion[];
}

async function byKey<T extends { name: string | null }>(items: T[]): Promise<Map<string, T[]>> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    if (item.name === null) continue;
    const key = bowlerKey(item.name);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    await giveWay();
  }
  return groups;
}

/** Tells a league's namesakes apart by their team, or else by the very spelling. */
function among(namesakes: KnownBowler[], mention: Mention): KnownBowler | null {
  const tests = [
    (): boolean => true,
    ({ team }: KnownBowler): boolean => teamKey(team ?? "") === teamKey(mention.team ?? ""),
    ({ name }: KnownBowler): boolean => name === mention.name,
  ];
  return (
    tests.map((test) => namesakes.filter(test)).find((found) => found.length === 1)?.[0] ??
    mention.row.problem("bowler", `The league has several bowlers called ${quoted(mention.name ?? "")}. Rename one.`)
  );
}

const existing = ({ id, name }: KnownBowler): FileBowler => ({ id, name, isNew: false });

/** Works out whom each row means: a bowler of the league, else one of the centre, else somebody new. */
export async function identify(mentions: Mention[], directory: Directory): Promise<Identities> {
  const inFile = await byKey(mentions);
  if (inFile.size > MAX_MEMBERS) refuseExcess("bowlers");
  const knownByKey = await byKey(directory.bowlers);
  const weeksOf = new Map([...inFile].map(([key, rows]) => [key, new Set(rows.map(({ week }) => week))]));
  const identities: Identities = { bowlerOf: new Map(), questions: [] };
  const candidates = [...knownByKey].flatMap(([key, bowlers]) =>
    bowlers.map((bowler) => ({ key, choice: bowler.id, team: bowler.team, bowler: existing(bowler) })),
  );

  function stranger(key: string, rows: Mention[], first: Mention): FileBowler {
    const spellings = rows.map(({ name }) => name ?? "");
    const name = displayName(spellings.find((spelling) => !isOneCase(spelling)) ?? first.name ?? "");
    const weeks = [...(weeksOf.get(key) ?? [])];
    const alike = candidates
      .filter((other) => other.key === key || nearlyMatches(key, other.key))
      .filter((other) => other.key === key || !weeks.some((week) => weeksOf.get(other.key)?.has(week)));

    const answer = directory.answers[name];
    const chosen = alike.find(({ choice }) => choice === answer);
    if (chosen) return chosen.bowler;
    if (alike.length > 0 && answer !== "new") {
      const choices = alike
        .slice(0, MAX_CHOICES)
        .map(({ choice, bowler, team }) => ({ id: choice, name: bowler.name, team }));
      identities.questions.push({ name, sheet: first.row.place().sheet, row: first.row.number, choices });
    }
    const bowler = { id: directory.newId(), name, isNew: true };
    // A new bowler's id differs from the preview to the import, so an answer cannot use it.
    candidates.push({ key, choice: `file:${name}`, team: first.team, bowler });
    return bowler;
  }

  // The commonest spelling goes first, so that it is the slip that gets the question.
  for (const [key, rows] of [...inFile].sort(([, a], [, b]) => b.length - a.length)) {
    const namesakes = knownByKey.get(key) ?? [];
    const members = namesakes.filter(({ inLeague }) => inLeague);
    const pool = members.length > 0 ? members : namesakes;
    const [only] = pool.length === 1 ? pool.map(existing) : [];
    let shared = only;
    for (const mention of rows) {
      if (members.length > 1) {
        const member = among(members, mention);
        if (member) identities.bowlerOf.set(mention, existing(member));
      } else {
        shared ??= stranger(key, rows, mention);
        identities.bowlerOf.set(mention, shared);
      }
      await giveWay();
    }
  }
  identities.questions.sort((a, b) => a.row - b.row);
  return identities;
}

export function questionText({ name, choices }: NameQuestion): string {
  return `Is ${quoted(name)} a new bowler, or ${choices.map((choice) => quoted(choice.name)).join(" or ")}?`;
}
