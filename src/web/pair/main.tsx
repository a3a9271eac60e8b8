import { render, type JSX } from "preact";
import { useState } from "preact/hooks";
import "../shared/ui/theme.css";
import type { Key } from "../../protocol/keys/key.js";
import { dotted } from "../../protocol/sharing/words.js";
import { disciplines } from "../../protocol/sport.js";
import type { SquadSheet } from "../../protocol/tournaments/views.js";
import { api } from "../shared/api/client.js";
import { chooseKey, isDirectorOf } from "../shared/api/key.js";
import { useAnswer } from "../shared/api/use-answer.js";
import { useKeys } from "../shared/api/use-keys.js";
import { usePolled, useReloads } from "../shared/api/use-polled.js";
import { useInTouch, useTopic } from "../shared/live/hooks.js";
import { lanesText } from "../shared/sheet/reading.js";
import { leaderboardPath } from "../shared/sheet/tournament.js";
import { useOutbox } from "../shared/typing/outbox.js";
import { UnsentScores } from "../shared/typing/unsent.js";
import { Problem } from "../shared/ui/forms/form.js";
import { useTitle } from "../shared/ui/use-title.js";
import { scoreInWords, Scoring } from "./scoring.js";
import { keyOf, type Pair, type Typed } from "./seats.js";
import "../shared/typing/typing.css";
import "./pair.css";

const [, , id = "", squadId = "", left = ""] = location.pathname.split("/");

const REPLACED = "That code no longer works. Scan the one on the newest score sheet, or ask the director.";

const fits = (key: Key): boolean => isDirectorOf(key, id) || key.matchId === `${squadId}.${left}`;

function whyOnlyReading({ closed }: SquadSheet, pair: Pair, hasKey: boolean, refused: boolean): string | undefined {
  if (closed) return "These games are closed, so only the director can change a score.";
  if (pair.entries.every(({ withdrawn }) => withdrawn))
    return "Nobody starts on this pair. Give your scores to the director.";
  if (hasKey) return undefined;
  return refused ? REPLACED : "To enter scores, scan the code on this pair’s score sheet.";
}

interface PairPageProps {
  squad: SquadSheet;
  pair: Pair;
  best: number;
  refresh: () => Promise<void>;
}

function PairPage({ squad, pair, best, refresh }: PairPageProps): JSX.Element {
  const { held, checked, refused } = useKeys();
  const key = held.find(({ about }) => fits(about));
  chooseKey(key);
  const { eventId, stage } = squad;
  const outbox = useOutbox<Typed>(
    {
      storage: `pindeck.scores.${squadId}.${left}`,
      seatOf: keyOf,
      async send({ entryId, seat, game, pins, was }, sending) {
        const body = { stage, scores: [{ entryId, seat, game, pins, was }] };
        // A refusal may be for a score that this phone has not heard of yet.
        await api("PUT /tournaments/{id}/events/{event}/scores", { id, event: eventId, body }, sending).finally(
          refresh,
        );
      },
      replaced: REPLACED,
    },
    checked && key !== undefined,
  );
  const inTouch = useInTouch();
  const reason = whyOnlyReading(squad, pair, key !== undefined, refused);
  useTitle(`${lanesText(pair.lanes)}, ${squad.tournament}`);

  return (
    <main class="match-page">
      <header>
        <h1>Began on {lanesText(pair.lanes).toLowerCase()}</h1>
        {inTouch ? <a href={leaderboardPath({ id, eventId, stage })}>Leaderboard</a> : <b class="error">Offline</b>}
      </header>
      <p class="muted">{dotted(squad.tournament, squad.occasion, squad.name)}</p>
      {checked && !reason && <Scoring squad={squad} pair={pair} best={best} outbox={outbox} />}
      {checked && reason && (
        <div class="game-sheet">
          <p class="panel" role="status">
            {reason}
          </p>
          <UnsentScores outbox={outbox} inWords={scoreInWords} />
        </div>
      )}
    </main>
  );
}

/** A score leaves the outbox only once the page has read it back, so that it never blinks away. */
function useSquad(): { squad?: SquadSheet; problem?: string; refresh: () => Promise<void> } {
  const version = useTopic(`tournament:${id}`).view?.version;
  const { answer, error, reload } = useAnswer("GET /tournaments/{id}/squads/{squadId}", { id, squadId }, version);
  useReloads(reload, error);
  const [read, setRead] = useState<SquadSheet>();
  const refresh = (): Promise<void> => api("GET /tournaments/{id}/squads/{squadId}", { id, squadId }).then(setRead);
  const squad = read && answer && read.version > answer.version ? read : answer;
  return { squad, problem: error?.message, refresh };
}

function Page(): JSX.Element {
  const { squad, problem, refresh } = useSquad();
  const discipline = usePolled("GET /tournaments/{id}", { id })?.discipline;
  const pair = squad?.pairs.find(({ lanes }) => lanes[0] === Number(left));
  if (squad && pair && discipline)
    return <PairPage squad={squad} pair={pair} best={disciplines[discipline].best} refresh={refresh} />;
  const refusal =
    squad && !pair
      ? `${squad.name} has no pair that begins at lane ${left}. Ask the director for a new code.`
      : problem;
  return <main class="page">{refusal ? <Problem message={refusal} /> : <p role="status">Finding the squad…</p>}</main>;
}

render(<Page />, document.body);
