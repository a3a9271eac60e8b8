import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LeagueFileKind } from "../../../../protocol/files/columns.js";
import type { League } from "../../../../protocol/leagues/league.js";
import { api } from "../../../shared/api/client.js";
import { TextAreaField } from "../../../shared/ui/forms/fields.js";
import { FileButton } from "../../file-button.js";
import { useImport } from "./use-import.js";

function Paste({ onFile }: { onFile: (kind: LeagueFileKind, file: File) => void }): JSX.Element {
  const [text, setText] = useState("");
  const button = (kind: LeagueFileKind, label: string): JSX.Element => (
    <button type="button" disabled={!text.trim()} onClick={() => onFile(kind, new File([text], "Pasted rows"))}>
      {label}
    </button>
  );
  return (
    <div class="stack">
      <TextAreaField
        label="Rows from a spreadsheet or a web page"
        hint="Copy them with their headings, if they have any."
        name="pasted"
        rows={5}
        value={text}
        onChange={setText}
      />
      <div class="buttons">
        {button("roster", "Read as a roster")}
        {button("scores", "Read as scores")}
      </div>
    </div>
  );
}

export function Importer({ league, onImported }: { league: League; onImported: () => void }): JSX.Element {
  const { start, progress } = useImport("league", onImported);
  const [isPasting, setIsPasting] = useState(false);

  function read(kind: LeagueFileKind, file: File): void {
    setIsPasting(false);
    start({
      title: file.name,
      into: { league, kind, games: league.gamesPerMatch },
      send: (query) => api(`POST /leagues/{id}/import/${kind}`, { id: league.id, query, body: file }),
    });
  }

  const chooser = (kind: LeagueFileKind, label: string): JSX.Element => (
    <FileButton label={label} accept=".csv,.tsv,.txt,.xlsx" onFile={(file) => read(kind, file)} />
  );

  return (
    <section class="panel stack importer">
      <h2>Import</h2>
      <p class="hint">
        Bring your Excel workbook or CSV file as it is, the roster first if you have one. You see how it was understood,
        and what will change, before anything does. What you choose is remembered for the next file.
      </p>
      <div class="buttons">
        {chooser("roster", "Choose a roster file")}
        {chooser("scores", "Choose a scores file")}
        <button type="button" aria-expanded={isPasting} onClick={() => setIsPasting(!isPasting)}>
          Paste rows
        </button>
      </div>
      <div hidden={!isPasting}>
        <Paste onFile={read} />
      </div>
      {progress}
    </section>
  );
}
