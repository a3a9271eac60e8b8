import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ImportReport } from "../../../protocol/files/import.js";
import { addressOf } from "../../../protocol/request.js";
import type { Event, StageProgress } from "../../../protocol/tournaments/views.js";
import { api, request } from "../../shared/api/client.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { SelectField } from "../../shared/ui/forms/fields.js";
import { download } from "../download.js";
import { FileButton } from "../file-button.js";
import { Preview } from "../leagues/files/preview.js";
import { summaryOf } from "../leagues/files/report.js";
import { SpreadsheetLinks } from "../spreadsheet-links.js";
import type { Office } from "./office.js";

interface Chosen {
  id: string;
  event: Event;
  stage: StageProgress;
}

function hintFor({ event, stage }: Chosen): string {
  const team = event.entrySize > 1 ? "entry, " : "";
  if (event.allEvents)
    return "A row for each bowler, headed bowler and average. The scores come from the other events.";
  if (stage.number > 1) return `A row for each bowler, headed ${team}bowler, game 1, game 2 and so on.`;
  return `A row for each bowler, headed ${team}bowler, average, game 1, game 2 and so on. Without games, it only enters them.`;
}

function Importer({ onImported, ...chosen }: Chosen & { onImported: () => void }): JSX.Element {
  const { id, event, stage } = chosen;
  const [upload, setUpload] = useState<{ file: File; turn: number }>();
  const [imported, setImported] = useState<ImportReport>();

  function finish(report?: ImportReport): void {
    setUpload(undefined);
    setImported(report);
    if (report) onImported();
  }

  return (
    <section class="panel stack importer">
      <h2>Import</h2>
      <p class="hint">{hintFor(chosen)} You see what will change before anything does.</p>
      <div class="buttons">
        <FileButton
          label="Choose an Excel or CSV file"
          accept=".csv,.tsv,.txt,.xlsx"
          onFile={(file) => setUpload({ file, turn: (upload?.turn ?? 0) + 1 })}
        />
      </div>
      {upload && (
        <Preview
          key={upload.turn}
          title={upload.file.name}
          into={{ kind: "entries", games: stage.games }}
          send={(query) =>
            api("POST /tournaments/{id}/events/{event}/import/scores", {
              id,
              event: event.id,
              query: { ...query, stage: stage.number },
              body: upload.file,
            })
          }
          onDone={finish}
        />
      )}
      {!upload && imported && (
        <p class="done" role="status">
          {summaryOf(imported, "tournament")}
        </p>
      )}
    </section>
  );
}

function Exports({ id, event, stage }: Chosen): JSX.Element {
  const of = { id, event: event.id };
  const payout = (format: string, label: string, title: string): JSX.Element => (
    <ActionButton
      title={title}
      onAct={() => download(request("GET /tournaments/{id}/events/{event}/export/payout.{format}", { ...of, format }))}
    >
      {label}
    </ActionButton>
  );
  return (
    <section class="panel">
      <h2>Export</h2>
      <ul class="records">
        <SpreadsheetLinks
          title="Results"
          address={(format) =>
            addressOf("GET /tournaments/{id}/events/{event}/export/results.{format}", { ...of, format })
          }
        />
        <SpreadsheetLinks
          title={`${stage.title ? `${stage.title} scores` : "Scores"}, to fill in and import`}
          address={(format) =>
            addressOf("GET /tournaments/{id}/events/{event}/export/scores.{format}", {
              ...of,
              format,
              query: { stage: stage.number },
            })
          }
        />
        <li>
          <span>Payout</span>
          <span class="buttons">
            {payout("xlsx", "Excel", "Payout, for Excel")}
            {payout("csv", "CSV", "Payout, as CSV")}
          </span>
        </li>
      </ul>
    </section>
  );
}

/** Everything that goes into or comes out of a tournament as a file or on paper. */
export function FilesTab({ office: { id, tournament, event, reload } }: { office: Office }): JSX.Element {
  const [wanted, setWanted] = useState<number>();
  const stages = event.progress.slice(0, event.stageNow);
  const stage = stages.find(({ number }) => number === wanted) ?? stages.at(-1)!;
  const withLanes = tournament.squads.filter(
    (squad) => squad.eventId === event.id && event.stages[squad.stage - 1]?.kind === "pins",
  );
  const sheets = [
    ["Results", `results?event=${event.id}`],
    ["Payout slips", `payout?event=${event.id}`],
    ...withLanes.map((squad) => [`Score sheets for ${squad.name}`, `squad?squad=${squad.id}`]),
  ];
  return (
    <>
      {stages.length > 1 && (
        <div class="panel field-row">
          <SelectField
            label="Stage"
            name="stage"
            value={stage.number}
            choices={stages.map(({ number, title }) => [number, title])}
            onChange={setWanted}
          />
        </div>
      )}
      <Importer key={`${event.id} ${stage.number}`} {...{ id, event, stage }} onImported={reload} />
      <div class="columns">
        <Exports {...{ id, event, stage }} />
        <section class="panel stack">
          <h2>Print</h2>
          <div class="buttons">
            {sheets.map(([title, address]) => (
              <a class="button" href={`/print/tournaments/${id}/${address}`}>
                {title}
              </a>
            ))}
          </div>
        </section>
      </div>
    </>
  );
}
