import { SOMEBODY_ELSE } from "../../../protocol/files/columns.js";
import type { Answers, Question } from "../../../protocol/files/import.js";
import { quoted, type Findings, type Place } from "./findings.js";
import type { Memory } from "./memory.js";

/** Which questions wait for an answer. The others are notes, or problems if the file cannot be read without one. */
export type Waiting = "all" | "near names" | "none";

export interface Asked extends Pick<Question, "name" | "kind" | "text" | "choices"> {
  place: Place;
  /** What is done while there is no answer. Left out when nothing can be. */
  meanwhile?: string;
  /** Whether the answer holds for the league's next file too. */
  lasts?: boolean;
  isNearName?: boolean;
}

export const choicesOf = (words: Record<string, string>): Question["choices"] =>
  Object.entries(words).map(([id, name]) => ({ id, name, team: null }));

/** What a file leaves in doubt, and the answers to it. */
export class Questions {
  private readonly asked = new Map<string, Question>();
  private readonly answers: Map<string, string>;

  constructor(
    answers: Answers,
    readonly waiting: Waiting,
    private readonly memory: Memory,
    private readonly findings: Findings,
    private readonly allNew = false,
  ) {
    this.answers = new Map(Object.entries(answers));
  }

  /** What was answered, whether or not it was asked. */
  said(name: string): string | undefined {
    return this.answers.get(name);
  }

  private answerTo({ name, kind, choices, lasts }: Asked): string | undefined {
    const said = this.said(name);
    const isNew = kind === "name" && (said === "new" || said === SOMEBODY_ELSE);
    const chosen = isNew ? "new" : choices.find((choice) => choice.id === said || choice.name === said)?.id;
    if (!lasts) return chosen;
    // The id of a bowler whom this very file brings is made of a name, which may not be kept.
    const recalled = this.memory.recall(["answer", name], chosen?.startsWith("file:") ? undefined : chosen);
    return chosen ?? choices.find(({ id }) => id === recalled)?.id;
  }

  /** The id of the choice that it was answered with, or for a name `new`. */
  ask(asked: Asked): string | undefined {
    const { name, kind, text, choices, place, meanwhile, isNearName } = asked;
    const answer = this.answerTo(asked);
    const waits = this.waiting === "all" || (this.waiting === "near names" && isNearName);
    if (answer === undefined && waits && this.allNew && kind === "name" && meanwhile) return "new";
    if (answer !== undefined || waits) {
      const question = { name, kind, text, choices, sheet: place.sheet, row: place.row ?? 1, answer };
      if (!this.asked.has(name)) this.asked.set(name, question);
      return answer;
    }
    const options = choices.map((choice) => quoted(kind === "name" ? choice.name : choice.id));
    const how = `To settle it, answer ${quoted(name)} with ${[...options, ...(kind === "name" ? ['"new"'] : [])].join(" or ")}.`;
    if (meanwhile) this.findings.note(place, `${text} ${meanwhile} ${how}`);
    else this.findings.problem(place, `${text} ${how}`);
    return undefined;
  }

  get open(): Question[] {
    return [...this.asked.values()].filter(({ answer }) => answer === undefined);
  }

  get answered(): Question[] {
    return [...this.asked.values()].filter(({ answer }) => answer !== undefined);
  }
}
