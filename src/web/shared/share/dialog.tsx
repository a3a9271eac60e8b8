// Reads what is to be shared, and lays it out as a picture.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { SharedGame } from "../../../protocol/sharing/game.js";
import { useAnswer, type Asked } from "../api/use-answer.js";
import { Dialog } from "../ui/forms/dialog.js";
import { Problem } from "../ui/forms/form.js";
import { gamePicture } from "./game-picture.js";
import { matchPicture } from "./match-picture.js";
import { Offer } from "./offer.js";
import { standingsPicture } from "./standings-picture.js";
import type { GameIds, MatchIds, StandingsIds, Subject } from "./subject.js";
import "./share.css";

export interface ShareDialogProps {
  subject: Subject;
  onClose: () => void;
}

const TITLES = { game: "Share a game", match: "Share the match", standings: "Share the standings" };

export function ShareDialog({ subject, onClose }: ShareDialogProps): VNode {
  return (
    <div class="share">
      <Dialog title={TITLES[subject.kind]} onClose={onClose}>
        {subject.kind === "game" && <GameOffer {...subject} />}
        {subject.kind === "match" && <MatchOffer {...subject} />}
        {subject.kind === "standings" && <StandingsOffer {...subject} />}
      </Dialog>
    </div>
  );
}

function Waiting({ asked }: { asked: Asked<unknown>[] }): VNode {
  const error = asked.find((one) => one.error)?.error;
  return error ? <Problem message={error.message} /> : <p class="muted">Loading…</p>;
}

/** That game of a line, or else its latest finished one. */
function gameOf(games: SharedGame[], who: string | undefined, number: number | undefined): SharedGame | undefined {
  const own = games.filter((game) => game.who === who);
  const latest = own.filter(({ status }) => status === "finished").pop();
  return own.find((game) => game.number === number) ?? latest ?? own[0];
}

function GameOffer({ on, who, game: first }: GameIds): VNode {
  const asked = useAnswer("GET /games", { query: { on, who } });
  const [chosen, choose] = useState<{ who?: string; number?: number }>({ number: first });
  const games = asked.answer ?? [];
  const game = gameOf(games, chosen.who ?? games[0]?.who, chosen.number);
  const picture = useMemo(() => game && gamePicture(game, games), [game]);
  if (!asked.answer) return <Waiting asked={[asked]} />;
  if (!game || !picture) return <p>There is no game to share yet.</p>;

  const lines = [...new Map(games.map((one) => [one.who, one.name]))];
  const own = games.filter((one) => one.who === game.who);
  return (
    <>
      {games.length > 1 && (
        <div class="share-choices">
          {lines.length > 1 && (
            <select
              aria-label="Bowler"
              value={game.who}
              onChange={({ currentTarget }) => choose({ ...chosen, who: currentTarget.value })}
            >
              {lines.map(([id, name]) => (
                <option value={id}>{name}</option>
              ))}
            </select>
          )}
          {own.length > 1 && (
            <select
              aria-label="Game"
              value={game.number}
              onChange={({ currentTarget }) => choose({ ...chosen, number: Number(currentTarget.value) })}
            >
              {own.map(({ number, score, status }) => (
                <option value={number}>
                  Game {number}: {score.total}
                  {status === "in-play" && " so far"}
                </option>
              ))}
            </select>
          )}
        </div>
      )}
      <Offer picture={picture} />
    </>
  );
}

function MatchOffer({ matchId }: MatchIds): VNode {
  const recap = useAnswer("GET /matches/{id}/recap", { id: matchId });
  const picture = useMemo(() => recap.answer && matchPicture(recap.answer), [recap.answer]);
  return picture ? <Offer picture={picture} /> : <Waiting asked={[recap]} />;
}

function StandingsOffer({ leagueId: id, week }: StandingsIds): VNode {
  const league = useAnswer("GET /leagues/{id}", { id });
  const standings = useAnswer("GET /leagues/{id}/standings", { id, query: { week } });
  const picture = useMemo(
    () => league.answer && standings.answer && standingsPicture(league.answer, standings.answer),
    [league.answer, standings.answer],
  );
  return picture ? <Offer picture={picture} /> : <Waiting asked={[league, standings]} />;
}
