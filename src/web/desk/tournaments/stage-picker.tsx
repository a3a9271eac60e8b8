import type { JSX } from "preact";
import { Link } from "../../shared/ui/route.js";
import type { Office } from "./office.js";

/** The stage that the address asks for, or else the one being bowled. */
export function askedStage({ event }: Office): number {
  const asked = Number(new URLSearchParams(location.search).get("stage"));
  return event.stages[asked - 1] ? asked : event.stageNow;
}

export function StagePicker({ office, tab }: { office: Office; tab: string }): JSX.Element | null {
  const { progress } = office.event;
  if (progress.length === 1) return null;
  return (
    <nav class="buttons" aria-label="Stage">
      {progress.map(({ number, title }) => (
        <Link
          key={number}
          class="button"
          to={`${office.addressOf(tab)}&stage=${number}`}
          current={number === askedStage(office)}
        >
          {title}
        </Link>
      ))}
    </nav>
  );
}
