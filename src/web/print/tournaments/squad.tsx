// A page for each pair of a squad, to write its scores on.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Event, SquadSheet, Tournament } from "../../../protocol/tournaments/views.js";
import { api } from "../../shared/api/client.js";
import { dateText, timeText } from "../../shared/sheet/reading.js";
import { keyLink, qrPicture } from "../../shared/ui/qr-code.js";
import { DeskToolbar } from "../desk-toolbar.js";
import { numbersTo } from "../../../protocol/sport.js";
import { Letterhead } from "../parts.js";

type Pair = SquadSheet["pairs"][number];

/** A longer stage has a page for each block of so many games, so that a box is wide enough for a pen. */
const GAMES_A_PAGE = 8;

interface PageProps {
  tournament: Tournament;
  event: Event;
  squad: SquadSheet;
  pair: Pair;
  games: number[];
  code: string | undefined;
}

function EntryRows({
  entry,
  event,
  squad,
  games,
  hasHandicap,
}: Pick<PageProps, "event" | "squad" | "games"> & { entry: Pair["entries"][number]; hasHandicap: boolean }): VNode {
  const seats = event.baker
    ? [{ name: entry.bowlers.map(({ name }) => name).join(", "), average: null }]
    : entry.bowlers;
  const pinsIn = (game: number, seat: number): number | null | undefined =>
    entry.scores.find((score) => score.stage === squad.stage && score.game === game && score.seat === seat)?.pins;
  return (
    <tbody class="whole">
      <tr class="lanes">
        <th scope="row" class="name" colSpan={hasHandicap ? 3 : 2}>
          <bdi>{entry.teamName ?? `Entry ${entry.number}`}</bdi>
        </th>
        {games.map((game) => (
          <td>Lane {entry.lanes[game - 1]}</td>
        ))}
        <td />
      </tr>
      {seats.map(({ name, average }, seat) => (
        <tr class="boxes">
          <th scope="row" class="name">
            <bdi>{name}</bdi>
          </th>
          <td>{average}</td>
          {hasHandicap && <td>{entry.handicaps[seat]}</td>}
          {games.map((game) => (
            <td>{pinsIn(game, seat)}</td>
          ))}
          <td />
        </tr>
      ))}
    </tbody>
  );
}

function PairPage({ tournament, pair, code, ...rest }: PageProps): VNode {
  const { squad, games } = rest;
  const hasHandicap = tournament.handicap !== null;
  const lanes = pair.lanes.join("–");
  return (
    <section class="pair">
      <Letterhead league={tournament} title={`${squad.occasion} · ${squad.name}`}>
        <b>Lanes {lanes}</b>
        {[dateText(squad.date), squad.startTime && timeText(squad.startTime)].filter(Boolean).join(", ")}
      </Letterhead>
      <table>
        <thead>
          <tr>
            <th class="name">Bowler</th>
            <th class="figure">Avg</th>
            {hasHandicap && <th class="figure">Hcp</th>}
            {games.map((game) => (
              <th>Game {game}</th>
            ))}
            <th>Total</th>
          </tr>
        </thead>
        {pair.entries
          .filter(({ withdrawn }) => !withdrawn)
          .map((entry) => (
            <EntryRows {...rest} entry={entry} hasHandicap={hasHandicap} />
          ))}
      </table>
      <p class="aside">Write each game as it was bowled{hasHandicap && ", without handicap"}.</p>
      {code && (
        <p class="match-code whole">
          <img src={code} alt={`The code for lanes ${lanes}`} />
          Scan this with a phone’s camera to type these scores. It is for the entries on this sheet, wherever they move.
        </p>
      )}
      <p class="signature">
        <span>Checked by</span>
        <span>Date</span>
      </p>
    </section>
  );
}

/** By the left lane of each pair. */
async function newCodes(id: string, squadId: string): Promise<Map<number, string>> {
  const { url } = await api("GET /centre", {});
  const made = await api("POST /tournaments/{id}/squads/{squadId}/codes", { id, squadId, body: {} });
  const pictures = new Map<number, string>();
  for (const { lanes, key } of made)
    pictures.set(lanes[0]!, await qrPicture(keyLink(url, `/pair/${id}/${squadId}/${lanes[0]}`, key)));
  return pictures;
}

function SquadPages({ tournament, event, squad }: Pick<PageProps, "tournament" | "event" | "squad">): VNode {
  const [codes, setCodes] = useState<Map<number, string>>();
  const [isMaking, setIsMaking] = useState(false);
  const [problem, setProblem] = useState<string>();
  // Only a director's key is shown the fee.
  const offersCodes = event.fee !== undefined && !squad.closed && !codes;
  const blocks = numbersTo(Math.ceil(squad.games / GAMES_A_PAGE)).map((block) =>
    numbersTo(squad.games).slice((block - 1) * GAMES_A_PAGE, block * GAMES_A_PAGE),
  );
  const pairs = squad.pairs.filter(({ entries }) => entries.some(({ withdrawn }) => !withdrawn));
  const unplaced = squad.unplaced.filter(({ withdrawn }) => !withdrawn).map(({ name }) => name);

  useEffect(() => {
    if (codes) void Promise.all(Array.from(document.images, (image) => image.decode())).then(() => print());
  }, [codes]);

  async function makeCodes(): Promise<void> {
    setIsMaking(true);
    setProblem(undefined);
    await newCodes(tournament.id, squad.id).then(setCodes, (error: Error) => setProblem(error.message));
    setIsMaking(false);
  }

  const notes = [
    problem,
    offersCodes && "A QR code lets a pair type its own scores. New codes stop any that this squad was given before.",
    codes && "These codes cannot be shown again, so print them before leaving this page.",
    unplaced.length > 0 && `With no lane yet, and so on no sheet: ${unplaced.join(", ")}.`,
  ].filter(Boolean);
  return (
    <>
      <DeskToolbar back={`/desk/tournaments/${tournament.id}/squads?event=${event.id}`}>
        {offersCodes && (
          <button type="button" disabled={isMaking} onClick={makeCodes}>
            Print with new QR codes
          </button>
        )}
      </DeskToolbar>
      <main class="paper tournament">
        {notes.length > 0 && (
          <p class="screen-note" role="status">
            {notes.join(" ")}
          </p>
        )}
        {pairs.length === 0 && <h1>Nobody has a lane in {squad.name} yet.</h1>}
        {blocks.flatMap((games) =>
          pairs.map((pair) => (
            <PairPage {...{ tournament, event, squad, pair, games }} code={codes?.get(pair.lanes[0]!)} />
          )),
        )}
      </main>
    </>
  );
}

export async function squadSheets(tournament: Tournament, squadId: string | null): Promise<VNode> {
  const wanted = tournament.squads.find(({ id }) => !squadId || id === squadId);
  if (!wanted) throw new Error("There is no such squad.");
  const event = tournament.events.find(({ id }) => id === wanted.eventId)!;
  if (event.stages[wanted.stage - 1]!.kind !== "pins")
    throw new Error("Matches take their pairs in turn, so this squad has no sheets.");
  const squad = await api("GET /tournaments/{id}/squads/{squadId}", { id: tournament.id, squadId: wanted.id });
  document.title = `${tournament.name}, ${squad.name}`;
  return <SquadPages {...{ tournament, event, squad }} />;
}
