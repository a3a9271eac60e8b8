import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lostEntryText } from "../../../protocol/backup/lost-entry.js";
import { BACKUP_REASONS } from "../../../protocol/backup/reasons.js";
import type { Losses, Restored, SavedBackup } from "../../../protocol/backup/routes.js";
import { counted } from "../../../protocol/sport.js";
import { api, type ApiError } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { Dialog } from "../../shared/ui/forms/dialog.js";
import { Form, Problem } from "../../shared/ui/forms/form.js";

const RESTORED = "pindeck.restored";

export const PATIENCE = { patienceMs: 60 * 60_000 };

export const printInstant = (instant: string): string =>
  new Date(instant).toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
    second: "2-digit",
    timeZoneName: "short",
  });

function send(backup: File | SavedBackup, dryRun: boolean): Promise<Restored> {
  if (backup instanceof File) return api("POST /restore", { body: backup, query: { replace: true, dryRun } }, PATIENCE);
  return api("POST /backups/{name}/restore", { name: backup.name, query: { dryRun } }, PATIENCE);
}

function wordsFor({
  balls,
  sheets,
  leagues,
  tournaments = [],
  payments,
  pots,
  bowlers,
  keys,
  displays,
}: Losses): string[] {
  const onSheets = `Changes to ${counted(sheets, "score sheet")}${balls > 0 ? `, with ${counted(balls, "ball")}` : ""}`;
  return [
    sheets > 0 && onSheets,
    ...leagues.map(({ name, changes, whole }) =>
      whole ? `The whole league ${name}` : `${counted(changes, "change")} to ${name}`,
    ),
    ...tournaments.map(({ name, changes, whole }) =>
      whole ? `The whole tournament ${name}` : `${counted(changes, "change")} to ${name}`,
    ),
    pots !== undefined && `Entries, draws or payments of ${counted(pots, "pot")}`,
    bowlers > 0 && counted(bowlers, "new bowler"),
    keys > 0 && `${counted(keys, "new key")}, which will stop working`,
    displays > 0 && `The pairing of ${counted(displays, "TV")}`,
    payments !== undefined && "These payments and entries of ledgers. Copy them down, to enter them again:",
  ].filter((words) => words !== false);
}

function LostPayments({ payments }: Required<Pick<Losses, "payments">>): JSX.Element | null {
  const currency = useAnswer("GET /centre", {}).answer?.currency;
  if (!currency) return null;
  return (
    <ul class="lost-payments" tabIndex={0} aria-label="Entries that will be lost">
      {payments.map((entry, index) => (
        <li key={index}>{lostEntryText(entry, currency)}</li>
      ))}
    </ul>
  );
}

function Preview({ createdAt, lost }: Restored): JSX.Element {
  const losses = wordsFor(lost!);
  return (
    <>
      <p>
        Everything, the centre’s settings included, will be as it was on <b>{printInstant(createdAt)}</b>.{" "}
        {losses.length > 0 ? "This will be lost:" : "No ball, league change or bowler will be lost."}
      </p>
      <ul hidden={losses.length === 0}>
        {losses.map((words) => (
          <li key={words}>{words}</li>
        ))}
      </ul>
      {lost!.payments && <LostPayments payments={lost!.payments} />}
      <p hidden={lost!.returning.length === 0}>
        {lost!.returning.join(", ")} will come back. The secretary of a league that was deleted here needs a new key.
      </p>
      <p class="hint">
        What is here now is backed up first, so you can come back to it. Revoked keys stay revoked, erased names stay
        erased, and you stay signed in. The lanes wait until it is done, which takes some minutes in a large centre.
      </p>
    </>
  );
}

export function RestoreDialog({ backup, onClose }: { backup: File | SavedBackup; onClose: () => void }): JSX.Element {
  const [preview, setPreview] = useState<Restored>();
  const [problem, setProblem] = useState<string>();
  const [isRestoring, setRestoring] = useState(false);

  useEffect(() => void send(backup, true).then(setPreview, (error: ApiError) => setProblem(error.message)), []);

  async function restore(): Promise<void> {
    setRestoring(true);
    const { createdAt } = await send(backup, false).finally(() => setRestoring(false));
    sessionStorage.setItem(RESTORED, createdAt);
    location.assign("/desk");
  }

  return (
    <Dialog title={problem ? "This cannot be restored" : "Restore this backup?"} onClose={onClose}>
      <Form
        action={backup instanceof File ? `Restore ${backup.name}` : "Yes, restore it"}
        danger
        waiting={!preview}
        onSubmit={restore}
        onCancel={onClose}
      >
        <p class="hint">{backup instanceof File ? backup.name : BACKUP_REASONS[backup.reason]}</p>
        {preview && <Preview {...preview} />}
        <p role="status" hidden={Boolean(problem) || (preview && !isRestoring)}>
          {preview ? "Restoring…" : "Checking the backup…"}
        </p>
        <Problem message={problem} />
      </Form>
    </Dialog>
  );
}

/** The desk is loaded afresh after a restore, and then says once that it worked. */
export function RestoredNotice(): JSX.Element | null {
  const [createdAt] = useState(() => sessionStorage.getItem(RESTORED));
  useEffect(() => sessionStorage.removeItem(RESTORED), []);
  if (!createdAt) return null;
  return (
    <p class="done" role="status">
      The backup of {printInstant(createdAt)} is restored.
    </p>
  );
}
