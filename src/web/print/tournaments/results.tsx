// An event's places, and then each stage from the last to the first.
import type { VNode } from "preact";
import { MAX_PAGE_SIZE } from "../../../protocol/limits.js";
import type { Board, BoardRow, Event, Meeting, Standings, Tournament } from "../../../protocol/tournaments/views.js";
import { api } from "../../shared/api/client.js";
import { dateText, placeText } from "../../shared/sheet/reading.js";
import { DeskToolbar } from "../desk-toolbar.js";
import { numbersTo } from "../../../protocol/sport.js";
import { Letterhead, withCommas } from "../parts.js";

/** More games than this go under the name, since their columns would not fit the page. */
const MOST_GAME_COLUMNS = 12;

async function wholeBoard(id: string, event: string, stage: number): Promise<Board> {
  const from = (offset: number): Promise<Board> =>
    api("GET /tournaments/{id}/events/{event}/board", { id, event, query: { stage, offset, limit: MAX_PAGE_SIZE } });
  const board = await from(0);
  for (let offset = MAX_PAGE_SIZE; offset < board.entries; offset += MAX_PAGE_SIZE)
    board.rows.push(...(await from(offset)).rows);
  return board;
}

function StageTable({ board }: { board: Board }): VNode {
  const { rows, games, byPace } = board;
  const columns = games <= MOST_GAME_COLUMNS ? numbersTo(games) : [];
  const extras = (
    [
      ["Hcp", "handicap"],
      ["Carried", "carried"],
      ["Bonus", "bonus"],
    ] as const
  ).filter(([, key]) => rows.some((row) => row[key]));
  const under = (row: BoardRow): string[] => {
    const names = row.bowlers.map(({ name }) => name);
    const listed = row.games.map((pins) => pins ?? "–").join(" ");
    return [names.join(" / ") === row.name ? "" : names.join(", "), columns.length === 0 ? listed : ""].filter(Boolean);
  };
  const lastOn = rows.findLast(({ advanced }) => advanced);
  return (
    <table class={columns.length > 0 ? "stage" : "stage long"}>
      <thead>
        <tr>
          <th class="place">Place</th>
          <th class="name">Entry</th>
          {columns.map((game) => (
            <th>{game}</th>
          ))}
          {extras.map(([title]) => (
            <th>{title}</th>
          ))}
          <th>Total</th>
          {byPace && <th>Pace</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr class={row === lastOn ? "cut-line" : undefined}>
            <td class="place">{placeText(row)}</td>
            <th scope="row" class={row.advanced ? "name strong" : "name"}>
              <bdi>{row.name}</bdi>
              {row.withdrawn && " (withdrawn)"}
              {under(row).map((text) => (
                <small>{text}</small>
              ))}
            </th>
            {columns.map((game) => (
              <td>{row.games[game - 1]}</td>
            ))}
            {extras.map(([, key]) => (
              <td>{withCommas(row[key])}</td>
            ))}
            <td class="strong">{withCommas(row.total)}</td>
            {byPace && <td>{row.pace !== null && withCommas(row.pace)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Round({ meetings }: { meetings: Meeting[] }): VNode {
  return (
    <table class="round whole">
      <caption>{meetings[0]!.title}</caption>
      {meetings.map(({ sides, winnerId }) => (
        <tbody>
          {sides.map((side) => {
            const games = side?.games.filter((pins) => pins !== null) ?? [];
            return (
              <tr class={side && side.entryId === winnerId ? "strong" : undefined}>
                <td class="place">{side?.seed}</td>
                <th scope="row" class="name">
                  <bdi>{side?.name ?? "To come"}</bdi>
                </th>
                <td>
                  <small>{games.join() !== String(side?.total) && games.join(" ")}</small>
                </td>
                <td>{games.length > 0 && side!.total}</td>
              </tr>
            );
          })}
        </tbody>
      ))}
    </table>
  );
}

function Stage({ board, event }: { board: Board; event: Event }): VNode {
  const { title, kind, meetings, rollOffs, flags, byPace } = board;
  const { cut } = event.progress[board.stage - 1]!;
  const rounds = [...new Set(meetings.map(({ round }) => round))];
  const notes = [
    cut && "Those in bold went on.",
    cut?.reason && `The director chose who: ${cut.reason}`,
    byPace &&
      "It is still being bowled, so the order is by pace: the total with the field’s average for each frame to come.",
    ...rollOffs.map(
      ({ entries }) => `Roll-off: ${entries.map(({ name, total }) => `${name} ${total ?? "–"}`).join(", ")}.`,
    ),
    ...flags,
  ];
  return (
    <section>
      <h2>{title || "Scores"}</h2>
      {notes.map((note) => note && <p class="aside legend">{note}</p>)}
      {(kind === "pins" || kind === "round-robin") && <StageTable board={board} />}
      <div class="threes">
        {rounds.map((number) => (
          <Round meetings={meetings.filter(({ round }) => round === number)} />
        ))}
      </div>
    </section>
  );
}

function Places({
  title,
  entries,
}: {
  title: string;
  entries: Pick<Standings["entries"][number], "name" | "place" | "tied">[];
}): VNode | null {
  if (entries.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="places">
        {entries.map((entry) => (
          <li>
            <b>{placeText(entry)}</b> <bdi>{entry.name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

export async function eventResults(tournament: Tournament, event: Event): Promise<VNode> {
  const { id } = tournament;
  const boards = await Promise.all(
    numbersTo(event.stageNow)
      .reverse()
      .map((stage) => wholeBoard(id, event.id, stage)),
  );
  const { entries } = await api("GET /tournaments/{id}/events/{event}/standings", { id, event: event.id });
  const { champions } = boards[0]!;
  const isOver = champions.length > 0;
  // Those who went out in a first stage of pins have their places in its table, unless they are paid.
  const beginsWithMatches = boards.at(-1)!.meetings.length > 0;
  const isPaid = (place: number | null): boolean => boards.length > 1 && place !== null && place <= event.paidPlaces;
  const finalists = entries.filter(({ stage, place }) => stage > 1 || beginsWithMatches || isPaid(place));
  return (
    <>
      <DeskToolbar back={`/desk/tournaments/${id}/standings?event=${event.id}`} />
      <main class="paper tournament">
        <Letterhead league={tournament} title={isOver ? "Results" : "Results so far"}>
          <b>{event.name}</b>
          {dateText(tournament.date)}
        </Letterhead>
        {isOver && (
          <p class="caveat">
            {champions.length > 1 ? "Champions" : "Champion"}: {champions.join(", ")}
          </p>
        )}
        {isOver && <Places title="Final places" entries={finalists} />}
        {event.divisions.map(({ name }) => (
          <Places
            title={name}
            entries={entries.flatMap((entry) =>
              entry.division?.name === name ? { ...entry.division, name: entry.name } : [],
            )}
          />
        ))}
        {boards.map((board) => (
          <Stage board={board} event={event} />
        ))}
      </main>
    </>
  );
}
