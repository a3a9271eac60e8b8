import type { JSX } from "preact";
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { usePolled } from "../../shared/api/use-polled.js";
import { useTopic } from "../../shared/live/hooks.js";
import { lanesText, timeText } from "../../shared/sheet/reading.js";
import { bowlingDay } from "../../shared/ui/days.js";
import { today } from "../leagues/dates.js";
import { StartButton } from "../tournaments/squads/start-button.js";

/** Each is watched by a topic, and a socket has only so many. */
const LATEST_WATCHED = 12;

/** A late squad goes on after midnight. */
const isToday = (date: string): boolean => date === today() || date === bowlingDay();

function DueSquads({ id }: { id: string }): JSX.Element | null {
  const version = useTopic(`tournament:${id}`).view?.version;
  const { answer: tournament, reload } = useAnswer("GET /tournaments/{id}", { id }, version);
  const due = tournament?.squads.filter((squad) => squad.due > 0 && isToday(squad.date)) ?? [];
  if (!tournament || due.length === 0) return null;
  return (
    <div class="tonight">
      {due.map((squad) => (
        <div class="buttons" key={squad.id}>
          <span>
            {squad.startTime && `${timeText(squad.startTime)} `}
            <bdi>{tournament.name}</bdi>, {lanesText([squad.firstLane, squad.lastLane]).toLowerCase()}
          </span>
          <StartButton id={id} squad={squad} onStarted={reload} />
        </div>
      ))}
    </div>
  );
}

/** Each tournament's squads that have games to start today. */
export function SquadsToday({ lanes }: { lanes: LaneSummary[] }): JSX.Element {
  const tournaments = usePolled("GET /tournaments", {}, lanes.map(({ sheet }) => sheet?.id).join()) ?? [];
  const open = tournaments.filter(({ locked }) => !locked).slice(0, LATEST_WATCHED);
  return (
    <>
      {open.map(({ id }) => (
        <DueSquads key={id} id={id} />
      ))}
    </>
  );
}
