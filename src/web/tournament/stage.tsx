import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../protocol/limits.js";
import type { Board, Event, StageProgress } from "../../protocol/tournaments/views.js";
import { useBoard } from "../shared/tournament/use-board.js";
import { isKnockout, PACE_NOTE, rollOffText, STATUS_WORDS, tieText } from "../shared/tournament/words.js";
import { Problem } from "../shared/ui/forms/form.js";
import { usePausedText } from "../shared/ui/use-paused-text.js";
import { Leaderboard } from "./leaderboard.js";
import { Rounds } from "./rounds.js";

const PAGE_ROWS = 50;
/** A shorter list is quicker to read than to search. */
const FEWEST_TO_SEARCH = 10;

interface StageBoardProps {
  id: string;
  event: Event;
  stage: StageProgress;
  live: Board;
}

export function StageBoard({ id, event, stage, live }: StageBoardProps): JSX.Element {
  const [division, setDivision] = useState("");
  const [typed, setTyped] = useState("");
  const search = usePausedText(typed).trim();
  // Another search or division starts from its first page.
  const listed = `${division} ${search}`;
  const [paged, setPaged] = useState({ listed, offset: 0 });
  const offset = paged.listed === listed ? paged.offset : 0;
  // One row more than is shown tells whether a line runs under the last.
  const wanted = {
    stage: stage.number,
    division: division || undefined,
    search: search || undefined,
    offset,
    limit: PAGE_ROWS + 1,
  };
  const { board, problem } = useBoard(id, live, wanted);
  const { kind } = event.stages[stage.number - 1]!;

  function turnTo(first: number): void {
    setPaged({ listed, offset: first });
    scrollTo(0, 0);
  }

  if (stage.status === "waiting") return <p class="panel">Who bowls here is known once the cut is made.</p>;
  const list = board && !isKnockout(board) ? board : undefined;
  const canSearch = stage.entries >= FEWEST_TO_SEARCH;
  return (
    <>
      {!isKnockout({ kind }) && (canSearch || event.divisions.length > 0) && (
        <div class="filters">
          {canSearch && (
            <input
              type="search"
              aria-label="Find a name"
              placeholder="Find a name"
              maxLength={MAX_NAME_LENGTH}
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          )}
          {event.divisions.length > 0 && (
            <select
              aria-label="Division"
              value={division}
              onChange={({ currentTarget }) => setDivision(currentTarget.value)}
            >
              <option value="">All divisions</option>
              {event.divisions.map(({ name }) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          )}
        </div>
      )}
      <Problem message={problem} />
      {board && <Notes board={board} stage={stage} />}
      {list?.rows.length === 0 && <p class="muted">{search ? "Nobody here has that name." : "No entries yet."}</p>}
      {list && list.rows.length > 0 && <Leaderboard board={list} rows={PAGE_ROWS} hasLines={!search} />}
      {list && <Pager offset={offset} entries={list.entries} onTurn={turnTo} />}
      {board && <Rounds board={board} />}
    </>
  );
}

interface PagerProps {
  offset: number;
  entries: number;
  onTurn: (offset: number) => void;
}

function Pager({ offset, entries, onTurn }: PagerProps): JSX.Element | null {
  if (offset === 0 && entries <= PAGE_ROWS) return null;
  const end = Math.min(entries, offset + PAGE_ROWS);
  return (
    <nav class="row" aria-label="Pages of the leaderboard">
      <button type="button" disabled={offset === 0} onClick={() => onTurn(offset - PAGE_ROWS)}>
        Higher
      </button>
      <button type="button" disabled={end === entries} onClick={() => onTurn(end)}>
        Lower
      </button>
      <span class="muted">
        {offset + 1}–{end} of {entries}
      </span>
    </nav>
  );
}

/** How the stage stands, and all that the director has ruled or has still to rule. */
function Notes({ board, stage: { cut } }: { board: Board; stage: StageProgress }): JSX.Element {
  const { status, byPace, rows, ties, rollOffs, flags } = board;
  const hasNeeds = rows.some(({ toCut, toCash }) => toCut !== null || toCash !== null);
  return (
    <div class="notes">
      <p class="muted">
        <span class={status === "in-play" ? "badge live" : "badge"}>{STATUS_WORDS[status]}</span> {byPace && PACE_NOTE}
        {hasNeeds && " Needs are scratch pins still to knock down, if the rest keep their pace."}
      </p>
      {ties.map((tie) => (
        <p class="caution">{tieText(tie)}</p>
      ))}
      {rollOffs.map((rollOff) => (
        <p key={rollOff.id}>
          {rollOffText(rollOff)} {rollOff.sheetId && <a href={`/sheet/${rollOff.sheetId}`}>Score sheet</a>}
        </p>
      ))}
      {cut?.reason && (
        <p class="caution">
          The director chose who goes on: <bdi>{cut.reason}</bdi>
        </p>
      )}
      {flags.map((flag) => (
        <p class="caution" key={flag}>
          {flag}
        </p>
      ))}
    </div>
  );
}
