import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "../../../protocol/request.js";
import type { Event, StageProgress } from "../../../protocol/tournaments/views.js";
import { api, request } from "../../shared/api/client.js";
import { SelectField } from "../../shared/ui/forms/fields.js";
import { FileButton } from "../file-button.js";
import { useImport } from "../leagues/files/use-import.js";
import { PrintPanel, type Printable } from "../print-panel.js";
import { SpreadsheetButtons, SpreadsheetLinks } from "../spreadsheet-links.js";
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
  const { start, progress } = useImport("tournament", onImported);

  function read(file: File): void {
    start({
      title: file.name,
      into: { kind: "entries", games: stage.games },
      send: (query) =>
        api("POST /tournaments/{id}/events/{event}/import/scores", {
          id,
          event: event.id,
          query: { ...query, stage: stage.number },
          body: file,
        }),
    });
  }

  return (
    <section class="panel stack importer">
      <h2>Import</h2>
      <p class="hint">{hintFor(chosen)} You see what will change before anything does.</p>
      <div class="buttons">
        <FileButton label="Choose an Excel or CSV file" accept=".csv,.tsv,.txt,.xlsx" onFile={read} />
      </div>
      {progress}
    </section>
  );
}

function Exports({ id, event, stage }: Chosen): JSX.Element {
  const of = { id, event: event.id };
  const askPayout = (format: string): Promise<Response> =>
    request("GET /tournaments/{id}/events/{event}/export/payout.{format}", { ...of, format });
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
            <SpreadsheetButtons title="Payout" ask={askPayout} />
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
  const sheets: Printable[] = [
    ["Results", `results?event=${event.id}`],
    ["Payout slips", `payout?event=${event.id}`],
    ...withLanes.map((squad): Printable => [`Score sheets for ${squad.name}`, `squad?squad=${squad.id}`]),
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
      <Importer key={`${event.id} ${stage.number}`} id={id} event={event} stage={stage} onImported={reload} />
      <div class="columns">
        <Exports id={id} event={event} stage={stage} />
        <PrintPanel base={`/print/tournaments/${id}`} sheets={sheets} />
      </div>
    </>
  );
}
