import { render, type JSX } from "preact";
import "../shared/ui/theme.css";
import type { Key } from "../../protocol/keys/key.js";
import type { Recap } from "../../protocol/leagues/recap.js";
import { chooseKey, isOfficerOf } from "../shared/api/key.js";
import { useKeys } from "../shared/api/use-keys.js";
import { useInTouch } from "../shared/live/hooks.js";
import { useRecap } from "../shared/recap/use-recap.js";
import { lanesText } from "../shared/sheet/reading.js";
import { UnsentScores } from "../shared/typing/unsent.js";
import { Problem } from "../shared/ui/forms/form.js";
import { matchTitle } from "../shared/ui/league-words.js";
import { useTitle } from "../shared/ui/use-title.js";
import { scoreInWords, useMatchOutbox } from "./outbox.js";
import { Scoring } from "./scoring.js";
import { BothTeams } from "./signing.js";
import "../shared/typing/typing.css";
import "./match.css";

/** These stop a secretary's key as well as the match's own. */
const STOPS_ALL = ["season_locked", "match_in_play"];

const fits = (key: Key, { match, leagueId }: Recap): boolean => isOfficerOf(key, leagueId) || key.matchId === match.id;

function whyOnlyReading(key: Key | undefined, { stopped }: Recap, refused: boolean): string | undefined {
  if (stopped && (!key || key.role === "match" || STOPS_ALL.includes(stopped.code))) return stopped.message;
  if (key) return undefined;
  return refused
    ? "That code no longer works. Scan the one on the newest recap, or ask the secretary."
    : "To enter scores, scan the code on this match’s recap.";
}

function MatchPage({ recap, refresh }: { recap: Recap; refresh: () => Promise<void> }): JSX.Element {
  const { held, checked, refused } = useKeys();
  const key = held.find(({ about }) => fits(about, recap));
  chooseKey(key);
  const { match, league, leagueId } = recap;
  const outbox = useMatchOutbox(match.id, refresh, checked && key !== undefined);
  const inTouch = useInTouch();
  const reason = whyOnlyReading(key?.about, recap, refused);
  useTitle(matchTitle(match));

  return (
    <main class="match-page">
      <header>
        <h1>
          {match.lanes.length > 0 && `${lanesText(match.lanes)} · `}week {match.week}
        </h1>
        {inTouch ? <a href={`/leagues/${leagueId}`}>{league}</a> : <b class="error">Offline</b>}
      </header>
      {checked && !reason && <Scoring recap={recap} outbox={outbox} refresh={refresh} />}
      {checked && reason && (
        <div class="game-sheet">
          <p class="panel" role="status">
            {reason}
          </p>
          <UnsentScores outbox={outbox} inWords={scoreInWords} />
          <BothTeams recap={recap} />
        </div>
      )}
    </main>
  );
}

function Page(): JSX.Element {
  const { recap, problem, refresh } = useRecap(location.pathname.split("/")[2] ?? "");
  if (recap) return <MatchPage recap={recap} refresh={refresh} />;
  return (
    <main class="page">
      {problem ? (
        <Problem message={`${problem} If the pairings have changed, ask the secretary for a new recap.`} />
      ) : (
        <p role="status">Finding the match…</p>
      )}
    </main>
  );
}

render(<Page />, document.body);
