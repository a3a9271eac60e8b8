import { createContext, type ComponentChildren, type JSX } from "preact";
import type { Office } from "../office.js";
import { keyOf, labelOf, scoreIn, useTyping, type Typing } from "./typing.js";

export const TypingContext = createContext<Typing | undefined>(undefined);

const INSISTING: Record<string, string> = { would_replace_balls: "Replace it", score_changed: "Use mine" };

/** Whoever types is looking at the paper, so a score that was not saved stays in sight until it is dealt with. */
function Refused({ typing }: { typing: Typing }): JSX.Element | null {
  const refused = typing.all.filter(({ state }) => state === "refused");
  if (refused.length === 0) return null;
  return (
    <div class="refused-scores" role="alert">
      {refused.map(({ box, text, problem }) => (
        <div key={keyOf(box)} class="unsaved">
          <span>
            Not saved: {text.trim() || "a blank"} for {labelOf(box)}. {problem!.message}
          </span>
          <div class="buttons">
            {problem!.code === "would_replace_balls" && (
              <a class="button" href={`/sheet/${scoreIn(box)?.sheetId}`}>
                See the sheet
              </a>
            )}
            {problem!.code !== "not_a_score" && (
              <button onClick={() => typing.insist(box)}>{INSISTING[problem!.code] ?? "Try again"}</button>
            )}
            <button onClick={() => typing.drop(box)}>Leave it</button>
          </div>
        </div>
      ))}
    </div>
  );
}

/** Holds what has been typed around every tab, since a refusal may come after the typist has left for another. */
export function TypingScope({ office, children }: { office: Office; children: ComponentChildren }): JSX.Element {
  const typing = useTyping(office);
  return (
    <TypingContext.Provider value={typing}>
      {children}
      <Refused typing={typing} />
    </TypingContext.Provider>
  );
}
