import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, request } from "../../shared/api/client.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { Dialog } from "../../shared/ui/forms/dialog.js";
import { Form } from "../../shared/ui/forms/form.js";
import { FileButton } from "../file-button.js";
import "../files.css";

const PATIENCE = { patienceMs: 10 * 60_000 };

/** A plain link cannot carry the key, so the file is fetched and then handed to the browser. */
async function download(): Promise<string> {
  const response = await request("GET /backup", {}, PATIENCE);
  const link = document.createElement("a");
  link.download = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}

export function Backup(): JSX.Element {
  const [saved, setSaved] = useState<string>();
  const [file, setFile] = useState<File>();
  const restore = (): Promise<void> =>
    api("POST /restore", { body: file! }, PATIENCE).then(() => location.assign("/desk"));

  return (
    <section class="panel narrow stack backup">
      <h2>Backup</h2>
      <p>
        One file with everything: bowlers, leagues, every ball and its history. It is safe to take while lanes are in
        play. Keep it on another machine.
      </p>
      <div class="buttons">
        <ActionButton class="primary" onAct={() => download().then(setSaved)}>
          Download a backup
        </ActionButton>
        <FileButton label="Restore a backup" accept=".gz" onFile={setFile} />
      </div>
      <p class="done" role="status" hidden={!saved}>
        Downloaded {saved}.
      </p>
      {file && (
        <Dialog title="Restore this backup?" onClose={() => setFile(undefined)}>
          <Form action={`Restore ${file.name}`} danger onSubmit={restore} onCancel={() => setFile(undefined)}>
            <p>
              This works only on a server that has no games or leagues yet. Its lanes, bowlers, displays and keys become
              the backup's, and you stay signed in.
            </p>
          </Form>
        </Dialog>
      )}
    </section>
  );
}
