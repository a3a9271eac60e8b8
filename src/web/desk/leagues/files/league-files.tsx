import type { JSX } from "preact";
import type { League } from "../../../../protocol/leagues/league.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { Importer } from "./importer.js";
import "../../files.css";

function Download({ title, path }: { title: string; path: string }): JSX.Element {
  return (
    <li>
      <span>{title}</span>
      <span class="buttons">
        <a class="button" href={`/api/v1${path}.xlsx`} aria-label={`${title}, for Excel`} download>
          Excel
        </a>
        <a class="button" href={`/api/v1${path}.csv`} aria-label={`${title}, as CSV`} download>
          CSV
        </a>
      </span>
    </li>
  );
}

/** Everything that goes into or comes out of a league as a file or on paper. */
export function LeagueFiles({ leagueId }: { leagueId: string }): JSX.Element {
  const path = `/leagues/${leagueId}`;
  const { answer: league, reload } = useAnswer<League>(path);
  const sheets = [
    ["Standing sheet", "standings"],
    ["Recap", "recap"],
    ["Blank recap", "recap?blank=true"],
    ["Final report", "final"],
  ];
  return (
    <>
      <Importer path={path} onImported={reload} />
      <div class="columns">
        <section class="panel">
          <h2>Templates</h2>
          <p class="hint">Filled in with what the league already has.</p>
          <ul class="records">
            <Download title="Roster" path={`${path}/templates/roster`} />
            <Download title={`Scores for week ${league?.nextWeek ?? ""}`} path={`${path}/templates/scores`} />
          </ul>
        </section>
        <section class="panel">
          <h2>Export</h2>
          <ul class="records">
            <Download title="Standings" path={`${path}/export/standings`} />
            <Download title="Bowlers" path={`${path}/export/bowlers`} />
            <Download title="Every score" path={`${path}/export/scores`} />
          </ul>
        </section>
        <section class="panel stack">
          <h2>Print</h2>
          <div class="buttons">
            {sheets.map(([title, address]) => (
              <a class="button" href={`/print${path}/${address}`}>
                {title}
              </a>
            ))}
          </div>
        </section>
      </div>
    </>
  );
}
