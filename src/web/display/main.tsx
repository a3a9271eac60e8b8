import { hang } from "../shared/ui/tv/hang.js"; // first, for the theme that it brings
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Assignment, DisplayView } from "../../protocol/displays/display.js";
import { LeagueScreen } from "../lobby/league-screen.js";
import { Lobby } from "../lobby/lobby.js";
import { Monitor } from "../monitor/monitor.js";
import { PotsScreen } from "../pots/pots-screen.js";
import { Slate } from "../shared/ui/tv/slate.js";
import { TournamentScreen } from "../tournament-tv/tournament-screen.js";
import { useDisplay } from "./use-display.js";
import "./display.css";

const IDENTIFY_MS = 8000;

function Display(): VNode {
  const display = useDisplay();
  if (!display) return <Slate title="Connecting…" />;
  if (!display.shows) {
    return (
      <Slate title="Pair this screen">
        <p class="pairing-code">{display.code}</p>
        <p class="muted">At the desk, open Displays and enter this code.</p>
      </Slate>
    );
  }
  return (
    <>
      <Assigned shows={display.shows} />
      <Identity display={display} />
    </>
  );
}

function Assigned({ shows }: { shows: Assignment }): VNode {
  if (shows.kind === "lobby") return <Lobby />;
  if (shows.kind === "league") return <LeagueScreen leagueId={shows.leagueId} />;
  if (shows.kind === "pots") return <PotsScreen leagueId={shows.leagueId} />;
  if (shows.kind === "tournament") return <TournamentScreen tournamentId={shows.tournamentId} />;
  return <Monitor lane={shows.lane} pair={shows.kind === "pair"} />;
}

/** The display's name over everything, for a moment, when the desk asks which one it is. */
function Identity({ display }: { display: DisplayView }): VNode | null {
  const atStart = useRef(display.identified);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (display.identified === atStart.current) return;
    setShown(true);
    const timer = setTimeout(() => setShown(false), IDENTIFY_MS);
    return () => clearTimeout(timer);
  }, [display.identified]);
  return shown ? (
    <div class="identity" role="alert">
      <bdi>{display.name}</bdi>
    </div>
  ) : null;
}

hang(<Display />);
