import { useLayoutEffect, useState } from "preact/hooks";
import type { Ball, DraftFrame } from "../../../protocol/sheets/game.js";
import type { DisciplineName } from "../../../protocol/sport.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { keyWords, readKey, type Begun, type PadKey } from "./pad-keys.js";

type DraftKey = PadKey | "save";

interface Entered {
  balls: Ball[];
  begun: Begun;
  /** Keys that wait for the server to judge the balls before them. */
  held: DraftKey[];
  objection?: string;
}

export interface Drafting extends Pick<Entered, "balls" | "begun"> {
  /** Missing until the server has judged the balls. */
  draft?: DraftFrame;
  problem?: string;
  press: (key: DraftKey) => void;
  startAgain: () => void;
}

const NOTHING: Entered = { balls: [], begun: {}, held: [] };

function withNextKey(discipline: DisciplineName, { next }: DraftFrame, { balls, begun, held }: Entered): Entered {
  const [key, ...rest] = held as [DraftKey, ...DraftKey[]];
  if (key === "save") return { balls, begun, held: [], objection: next ? "The frame needs another ball." : undefined };

  const reading = next ? readKey(discipline, next, begun, key) : { objection: "The frame is full." };
  if ("ball" in reading) return { balls: [...balls, reading.ball], begun: {}, held: rest };
  if ("begun" in reading) return { balls, begun: reading.begun, held: rest };
  const lost = held.flatMap((one) => (one === "save" ? [] : keyWords(one)));
  return { balls, begun: {}, held: [], objection: `Not entered: ${lost.join(", ")}. ${reading.objection}` };
}

/** A frame that is being entered again. The server judges each ball, and keys pressed meanwhile wait their turn. */
export function useDraftFrame(discipline: DisciplineName, frame: number, onSave: () => void): Drafting {
  const [entered, setEntered] = useState(NOTHING);
  const { balls, begun, held, objection } = entered;
  const asked = useAnswer("GET /disciplines/{discipline}/frames/{f}", { discipline, f: frame, query: { balls } });
  const draft = asked.answer;

  useLayoutEffect(() => {
    if (!draft || held.length === 0) return;
    if (held[0] === "save" && !draft.next) onSave();
    setEntered((old) => withNextKey(discipline, draft, old));
  }, [draft, entered]);

  function press(key: DraftKey): void {
    if (asked.error) asked.reload();
    setEntered((old) => ({ ...old, held: [...old.held, key] }));
  }

  const problem = asked.error?.message ?? objection;
  return { balls, begun, draft, problem, press, startAgain: () => setEntered(NOTHING) };
}
