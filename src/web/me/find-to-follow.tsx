import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Bowler } from "../../protocol/bowlers/bowler.js";
import { useAnswer } from "../shared/api/use-answer.js";
import { TextField } from "../shared/ui/forms/fields.js";
import { Namesake } from "../shared/ui/namesake.js";

const SHOWN = 5;

export function FindToFollow({ onFound }: { onFound: (bowler: Bowler) => void }): VNode {
  const [typed, setTyped] = useState("");
  const search = typed.trim();
  const bowlers = useAnswer("GET /bowlers", search ? { query: { limit: SHOWN, search } } : null).answer ?? [];
  function choose(bowler: Bowler): void {
    setTyped("");
    onFound(bowler);
  }
  return (
    <>
      <TextField
        label="Find somebody else to follow"
        name="search"
        type="search"
        optional
        value={typed}
        onChange={setTyped}
      />
      {bowlers.map((bowler) => (
        <button key={bowler.id} type="button" onClick={() => choose(bowler)}>
          <bdi>{bowler.name}</bdi> <Namesake bowler={bowler} among={bowlers} />
        </button>
      ))}
    </>
  );
}
