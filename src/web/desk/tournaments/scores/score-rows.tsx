import type { ComponentChildren, JSX } from "preact";
import type { Entry } from "../../../../protocol/tournaments/views.js";
import { release, steer } from "../../leagues/scores/recap-keys.js";
import { seatsOf, type Office } from "../office.js";
import { labelOf, scoreIn, type Box, type Typing } from "./typing.js";

export interface Sheet {
  office: Office;
  typing: Typing;
  stage: number;
}

function ScoreBox({ sheet: { office, typing }, box, across }: { sheet: Sheet; box: Box; across: number }): JSX.Element {
  const [score, typed] = [scoreIn(box), typing.typedIn(box)];
  const isOnLanes = score?.pins === null;
  const text = typed?.text ?? String(score?.pins ?? "");
  return (
    <input
      aria-label={labelOf(box)}
      aria-invalid={!typing.isScore(text)}
      data-refused={typed?.state === "refused" || undefined}
      inputMode="numeric"
      autocomplete="off"
      value={text}
      placeholder={isOnLanes ? "live" : undefined}
      readOnly={isOnLanes || office.tournament.locked}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={(event) => {
        release(event);
        typing.type(box, event.currentTarget.value);
      }}
      onKeyDown={(event) => {
        steer(event, across);
        if (event.key === "Escape") typing.drop(box);
      }}
      onBlur={(event) => {
        release(event);
        typing.save(box);
      }}
    />
  );
}

interface RowsProps {
  sheet: Sheet;
  entry: Entry;
  games: number[];
  note?: string;
  /** The entry's last cell. */
  children: ComponentChildren;
}

/** A row of boxes for each of an entry's scores in a game. */
export function ScoreRows({ sheet, entry, games, note, children }: RowsProps): JSX.Element {
  const seats = seatsOf(entry);
  const notes = [seats.length > 1 && entry.teamName, note, entry.withdrawn && "Withdrawn"].filter(Boolean).join(" · ");
  return (
    <tbody>
      {seats.map((name, seat) => (
        <tr key={seat}>
          <th scope="row">
            <bdi>{name}</bdi> {seat === 0 && <small>{notes}</small>}
          </th>
          {games.map((game) => (
            <td key={game}>
              <ScoreBox sheet={sheet} box={{ entry, stage: sheet.stage, game, seat }} across={games.length} />
            </td>
          ))}
          {seat === 0 && (
            <td class="number" rowSpan={seats.length}>
              {children}
            </td>
          )}
        </tr>
      ))}
    </tbody>
  );
}

/** Enter in the last box has no next one to leave for, so it submits. */
export function ScoresForm({
  typing,
  class: kind,
  children,
}: {
  typing: Typing;
  class: string;
  children: ComponentChildren;
}): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    for (const { box } of typing.all) typing.save(box);
  }
  return (
    <form class={kind} onSubmit={submit}>
      {children}
    </form>
  );
}
