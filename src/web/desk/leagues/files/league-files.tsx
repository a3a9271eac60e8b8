import type { JSX } from "preact";
import { addressOf } from "../../../../protocol/request.js";
import { request } from "../../../shared/api/client.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { download } from "../../download.js";
import { PrintPanel, type Printable } from "../../print-panel.js";
import { SpreadsheetLinks } from "../../spreadsheet-links.js";
import { Importer } from "./importer.js";

const SHEETS: Printable[] = [
  ["Standing sheet", "standings"],
  ["Recaps with scores", "recap"],
  ["Blank recaps", "recap?blank=true"],
  ["Final report", "final"],
];

interface DownloadProps {
  title: string;
  id: string;
  file: "templates/roster" | "templates/scores" | "export/standings" | "export/bowlers" | "export/scores";
}

function Download({ title, id, file }: DownloadProps): JSX.Element {
  const address = (format: string): string => addressOf(`GET /leagues/{id}/${file}.{format}`, { id, format });
  return <SpreadsheetLinks title={title} address={address} />;
}

/** Everything that goes into or comes out of a league as a file or on paper. */
export function LeagueFiles({ leagueId }: { leagueId: string }): JSX.Element {
  const { answer: league, reload } = useAnswer("GET /leagues/{id}", { id: leagueId });

  return (
    <>
      {league && <Importer league={league} onImported={reload} />}
      <div class="columns">
        <section class="panel">
          <h2>Templates</h2>
          <p class="hint">Filled in with what the league already has.</p>
          <ul class="records">
            <Download title="Roster" id={leagueId} file="templates/roster" />
            <Download title={`Scores for week ${league?.nextWeek ?? ""}`} id={leagueId} file="templates/scores" />
          </ul>
        </section>
        <section class="panel">
          <h2>Export</h2>
          <ul class="records">
            <Download title="Standings" id={leagueId} file="export/standings" />
            <Download title="Bowlers" id={leagueId} file="export/bowlers" />
            <Download title="Every score" id={leagueId} file="export/scores" />
            <li>
              <span>
                The whole league
                <small>
                  With its rules, calendar and rulings. The private one has member numbers and e-mail addresses.
                </small>
              </span>
              <span class="buttons">
                <a
                  class="button"
                  href={addressOf("GET /leagues/{id}/export/league.xlsx", { id: leagueId })}
                  aria-label="The whole league, for Excel"
                  download
                >
                  Excel
                </a>
                <ActionButton
                  title="The whole league, with private columns"
                  onAct={() => download(request("GET /leagues/{id}/export/private/league.xlsx", { id: leagueId }))}
                >
                  Private
                </ActionButton>
              </span>
            </li>
          </ul>
        </section>
        <PrintPanel base={`/print/leagues/${leagueId}`} sheets={SHEETS} />
      </div>
    </>
  );
}
