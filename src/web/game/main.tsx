import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import "../shared/ui/theme.css";
import type { SharedGame } from "../../protocol/sharing/game.js";
import { gamePath, matchPath } from "../../protocol/sharing/paths.js";
import { dotted, gameCaution, gameHeadline, gameOccasion, marksText } from "../../protocol/sharing/words.js";
import { useAnswer } from "../shared/api/use-answer.js";
import { useTopic } from "../shared/live/hooks.js";
import { OfflineNotice } from "../shared/live/offline-notice.js";
import { ShareGame } from "../shared/share/buttons.js";
import { FrameNumbers, Frames } from "../shared/sheet/frames.js";
import { dateText } from "../shared/sheet/reading.js";
import { leaderboardPath } from "../shared/sheet/tournament.js";
import { PublicMasthead } from "../shared/ui/masthead.js";
import { useTitle } from "../shared/ui/use-title.js";
import "./game.css";

function GameCard({ game }: { game: SharedGame }): VNode {
  const { name, score, match, discipline } = game;
  const caution = gameCaution(game);
  return (
    <section class="panel stack one-game">
      <p class="muted">
        {gameOccasion(game)}
        <br />
        {dateText(game.date)}
      </p>
      <div class="game-result">
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p class="muted">{dotted(match?.team !== name && match?.team, marksText(game))}</p>
        </div>
        <b>{score.total}</b>
      </div>
      {score.kind !== "typed" && (
        <div class="game-frames">
          <FrameNumbers discipline={discipline} />
          <Frames game={score} discipline={discipline} name={name} />
        </div>
      )}
      {caution && <p class="caution">{caution}</p>}
    </section>
  );
}

/** The line's games, read again with each ball or correction. */
function useGames(on: string, who: string): { games?: SharedGame[]; problem?: string } {
  const [source, setSource] = useState<SharedGame>();
  const sheet = useTopic(source?.sheetId ? `sheet:${source.sheetId}` : null).view;
  const recap = useTopic(source?.match ? `match:${source.match.id}` : null).view;
  const { answer, error } = useAnswer("GET /games", { query: { on, who } }, `${sheet?.version} ${recap?.version}`);
  useEffect(() => setSource(answer?.[answer.length - 1]), [answer]);
  return { games: answer, problem: error?.message };
}

function GamePage(): VNode {
  const [, , on = "", who = "", number] = location.pathname.split("/");
  const { games, problem } = useGames(on, who);
  const game = games?.find((one) => one.number === Number(number));
  useTitle(game && gameHeadline(game));
  if (!games) return <h1>{problem ?? "Loading…"}</h1>;
  if (!game) return <h1>There is no such game. Its score may have been taken back.</h1>;

  const { match, tournament, sheetId } = game;
  return (
    <>
      <GameCard game={game} />
      {games.length > 1 && (
        <nav class="row" aria-label="Games">
          {games.map((one) => (
            <a class="button" href={gamePath(one)} aria-current={one === game ? "page" : undefined}>
              G{one.number} · {one.score.total}
              {one.status === "in-play" && " so far"}
            </a>
          ))}
        </nav>
      )}
      <div class="row">
        <ShareGame on={on} who={who} game={game.number} label="Share this game" />
        {match && (
          <a class="button" href={matchPath(match.leagueId, match)}>
            The match
          </a>
        )}
        {tournament && (
          <a class="button" href={leaderboardPath(tournament)}>
            Leaderboard
          </a>
        )}
        {sheetId && (
          <a class="button" href={`/sheet/${sheetId}`}>
            Score sheet
          </a>
        )}
      </div>
    </>
  );
}

render(
  <>
    <PublicMasthead />
    <main class="page stack game-page">
      <GamePage />
    </main>
    <OfflineNotice />
  </>,
  document.body,
);
