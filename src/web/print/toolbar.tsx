import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { League } from "../../protocol/leagues/league.js";
import { numbersTo } from "../../protocol/sport.js";
import { heldKeys, isOfficerOf } from "../shared/api/key.js";

interface ToolbarProps {
  league: League;
  week: number;
  byWeek: boolean;
  showing: string;
  onPrint: () => Promise<void>;
}

/** On the screen only: the other sheets, the other weeks, and a button to print. */
export function Toolbar({ league, week, byWeek, showing, onPrint }: ToolbarProps): VNode {
  const [printing, setPrinting] = useState(false);
  const sheets = [
    ["standings", "Standing sheet", `standings?week=${week}`],
    ["recap", "Recaps with scores", `recap?week=${week}`],
    ["blank", "Blank recaps", `recap?week=${week}&blank=true`],
    ["schedule", "Schedule", "schedule"],
    ["final", "Final report", "final"],
  ];
  const weeks = numbersTo(league.weeks).slice(league.firstWeek - 1);
  const isOfficer = heldKeys().some(({ about }) => about && about.role !== "match" && isOfficerOf(about, league.id));

  function showWeek(wanted: string): void {
    const query = new URLSearchParams(location.search);
    query.set("week", wanted);
    location.search = query.toString();
  }

  async function printOnce(): Promise<void> {
    setPrinting(true);
    await onPrint();
    setPrinting(false);
  }

  return (
    <nav class="toolbar" aria-label="Sheets">
      {isOfficer ? <a href={`/desk/leagues/${league.id}`}>‹ Desk</a> : <a href={`/leagues/${league.id}`}>‹ League</a>}
      {sheets.map(([kind, title, address]) => (
        <a href={`/print/leagues/${league.id}/${address}`} aria-current={kind === showing ? "page" : undefined}>
          {title}
        </a>
      ))}
      {byWeek && (
        <select aria-label="Week" value={week} onChange={(event) => showWeek(event.currentTarget.value)}>
          {weeks.map((number) => (
            <option value={number}>Week {number}</option>
          ))}
        </select>
      )}
      <button type="button" disabled={printing} onClick={printOnce}>
        Print
      </button>
    </nav>
  );
}
