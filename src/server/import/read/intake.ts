import type { ImportChoices, SheetView } from "../../../protocol/files/choices.js";
import type { Answers, Understood } from "../../../protocol/files/import.js";
import { Findings } from "./findings.js";
import { Memory } from "./memory.js";
import { Questions, type Waiting } from "./questions.js";

export interface Sent {
  choices?: ImportChoices;
  answers?: Answers;
  /** Takes each name in question that has no answer as a new bowler. */
  allNew?: boolean;
}

/** One file on its way in: what its sender said of it, and what has been made of it so far. */
export class Intake {
  readonly findings = new Findings();
  readonly questions: Questions;
  readonly sheets: SheetView[] = [];
  readonly recognised: Understood["recognised"] = [];
  /** Those that are not empty. */
  cells = 0;

  constructor(
    readonly sent: Sent,
    waiting: Waiting,
    readonly memory = new Memory(),
  ) {
    this.questions = new Questions(sent.answers ?? {}, waiting, memory, this.findings, sent.allNew);
  }

  /** Lists a new name too, where two rows have it that cannot be one bowler's. */
  offerSomebodyElse({ id, name }: { id: string; name: string }, team: string | null): void {
    if (this.recognised.some((one) => one.name === name)) return;
    this.recognised.push({ name, as: { id, name, team }, inLeague: true });
  }

  get understood(): Understood {
    const { questions, recognised, sheets } = this;
    return { questions: questions.open, answered: questions.answered, recognised, sheets };
  }
}
