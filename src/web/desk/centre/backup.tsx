import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BACKUP_REASONS } from "../../../protocol/backup/reasons.js";
import type { SavedBackup } from "../../../protocol/backup/routes.js";
import { api, request } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { Problem } from "../../shared/ui/forms/form.js";
import { download } from "../download.js";
import { FileButton } from "../file-button.js";
import { checkHealth } from "../health/use-health.js";
import { PATIENCE, printInstant, RestoreDialog } from "./restore.js";
import "../files.css";

export function Backup(): JSX.Element {
  const { answer: backups = [], error, reload } = useAnswer("GET /backups", {});
  const [done, setDone] = useState<string>();
  const [restoring, setRestoring] = useState<File | SavedBackup>();
  const save = (asking: Promise<Response>): Promise<void> =>
    download(asking).then((name) => setDone(`Downloaded ${name}.`));

  async function backUp(): Promise<void> {
    setDone("Backing up…");
    try {
      await api("POST /backups", {}, PATIENCE).finally(() => setDone(undefined));
      setDone("The backup was taken and checked.");
    } finally {
      reload();
      void checkHealth();
    }
  }

  return (
    <section class="panel narrow stack backup">
      <h2>Backups</h2>
      <p>
        A backup is one file with everything: bowlers, leagues, every ball and its history. Pindeck takes one every day
        and after each league night, and it is safe to take one while lanes are in play.
      </p>
      <div class="buttons">
        <ActionButton class="primary" onAct={backUp}>
          Back up now
        </ActionButton>
        <ActionButton onAct={() => save(request("GET /backup", {}, PATIENCE))}>Download a backup</ActionButton>
        <FileButton label="Restore a backup" accept=".gz" onFile={setRestoring} />
      </div>
      <p class="done" role="status" hidden={!done}>
        {done}
      </p>
      <Problem message={error?.message} />
      <ul class="records" hidden={backups.length === 0}>
        {backups.map((backup) => {
          const { name, takenAt, reason } = backup;
          const when = printInstant(takenAt);
          return (
            <li key={name}>
              <span>
                {when}
                <small>{BACKUP_REASONS[reason]}</small>
              </span>
              <div class="buttons">
                <ActionButton
                  title={`Download the backup of ${when}`}
                  onAct={() => save(request("GET /backups/{name}", { name }, PATIENCE))}
                >
                  Download
                </ActionButton>
                <button type="button" aria-label={`Go back to ${when}`} onClick={() => setRestoring(backup)}>
                  Go back to this
                </button>
              </div>
            </li>
          );
        })}
      </ul>
      {restoring && <RestoreDialog backup={restoring} onClose={() => setRestoring(undefined)} />}
    </section>
  );
}
