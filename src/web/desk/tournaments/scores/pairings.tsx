import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "../../../../protocol/tournaments/views.js";
import { api } from "../../../shared/api/client.js";
import { numbered, SelectField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { fieldOf, type Office } from "../office.js";

type Pairs = string[][];

/** Every game but the position round, which pairs itself. */
function roundsOf({ meetings }: Board, entries: number): Pairs[] {
  return numbered(entries % 2 === 0 ? entries - 1 : entries).map(([game]) =>
    meetings.filter(({ round }) => round === game).map(({ sides }) => sides.flatMap((side) => side?.entryId ?? [])),
  );
}

const swapped = (pairs: Pairs, a: string, b: string): Pairs =>
  pairs.map((pair) => pair.map((id) => (id === a ? b : id === b ? a : id)));

export function PairingsForm({
  office,
  board,
  onDone,
}: {
  office: Office;
  board: Board;
  onDone: () => void;
}): JSX.Element {
  const field = fieldOf(office, board.stage);
  const [rounds, setRounds] = useState(() => roundsOf(board, field.length));
  const [game, setGame] = useState(1);
  const choices = field.map(({ id, name }) => [id, name] as const);
  const swap = (a: string, b: string): void =>
    setRounds(rounds.map((pairs, index) => (index === game - 1 ? swapped(pairs, a, b) : pairs)));
  const meetings = rounds.flat().filter((pair) => pair.length === 2);
  const repeats = meetings.length - new Set(meetings.map((pair) => [...pair].sort().join())).size;

  async function save(): Promise<void> {
    await api("PUT /tournaments/{id}/events/{event}/stages/{n}/pairings", {
      ...office.which,
      n: board.stage,
      body: { rounds },
    });
    office.reload();
    onDone();
  }

  return (
    <Form action="Save the pairings" onSubmit={save}>
      <p>Choosing a name swaps it with the one that was there. The position round pairs itself.</p>
      <SelectField
        label="Pairings of"
        name="game"
        value={game}
        onChange={setGame}
        choices={numbered(rounds.length, (number) => `Game ${number}`)}
      />
      {rounds[game - 1]?.map((pair, match) => (
        <div key={match} class="field-row">
          {pair.map((id, side) => (
            <SelectField
              key={side}
              label={pair.length === 1 ? "Bowls alone" : `Match ${match + 1}, ${side === 0 ? "left" : "right"}`}
              name="side"
              value={id}
              onChange={(other) => swap(id, other)}
              choices={choices}
            />
          ))}
        </div>
      ))}
      {repeats > 0 && <p class="caution">With these pairings, some meet twice and some never.</p>}
    </Form>
  );
}
