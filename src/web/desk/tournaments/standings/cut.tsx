import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, type ApiError } from "../../../shared/api/client.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { ConfirmButton, DialogButton } from "../../../shared/ui/forms/dialog.js";
import { Form, Problem } from "../../../shared/ui/forms/form.js";
import { go, Link } from "../../../shared/ui/route.js";
import type { Office } from "../office.js";
import { entriesText, stageTitle } from "../words.js";
import { OverrideForm } from "./override.js";

const CUT = "POST /tournaments/{id}/events/{event}/stages/{n}/cut";

interface CutProps {
  office: Office;
  stage: number;
}

/** Who would go on if the cut were confirmed now, or why it cannot be. */
function usePreview({
  office: { which, version },
  stage,
}: CutProps): { entryIds?: string[]; error?: ApiError } | undefined {
  const [preview, setPreview] = useState<ReturnType<typeof usePreview>>();
  useEffect(() => {
    let wanted = true;
    api(CUT, { ...which, n: stage, query: { dryRun: true } })
      .then(({ events }) => ({
        entryIds: events.find(({ id }) => id === which.event)!.progress[stage - 1]!.cut!.entryIds,
      }))
      .catch((error: ApiError) => ({ error }))
      .then((answer) => wanted && setPreview(answer));
    return () => {
      wanted = false;
    };
  }, [version]);
  return preview;
}

function CutForm({ office, stage, onDone }: CutProps & { onDone: () => void }): JSX.Element {
  const { event, which, version } = office;
  const [overriding, setOverriding] = useState(false);
  const preview = usePreview({ office, stage });
  const { answer, error } = useAnswer(
    "GET /tournaments/{id}/events/{event}/standings",
    { ...which, query: { stage } },
    version,
  );
  if (!preview || !answer) return <Problem message={error?.message} />;

  // It names those who were shown, so that a score typed meanwhile cannot send on somebody else.
  async function confirm(body: { entryIds: string[]; reason?: string }): Promise<void> {
    await api(CUT, { ...which, n: stage, body }).finally(office.reload);
    go(`${office.addressOf("standings")}&stage=${stage}`);
    onDone();
  }

  const { entryIds } = preview;
  if (overriding) {
    const format = event.stages[stage - 1]!;
    const withdrawn = new Set(office.entries.filter((entry) => entry.withdrawn).map(({ id }) => id));
    const placed = answer.entries.filter(({ id, place }) => place !== null && !withdrawn.has(id));
    const top = placed.slice(0, "advance" in format ? format.advance : undefined).map(({ id }) => id);
    return <OverrideForm standings={answer.entries} first={entryIds ?? top} onConfirm={confirm} />;
  }
  const byId = new Map(answer.entries.map((one) => [one.id, one]));
  return (
    <>
      <Problem message={preview.error?.message} />
      {entryIds && (
        <Form action="Confirm the cut" onSubmit={() => confirm({ entryIds })}>
          <p>These go on, in the order of their seeds.</p>
          <ol class="seeds">
            {entryIds.map((id) => (
              <li key={id}>
                <bdi>{byId.get(id)?.name}</bdi>, {byId.get(id)?.total}
              </li>
            ))}
          </ol>
        </Form>
      )}
      {preview.error?.code !== "stage_unfinished" && (
        <div class="buttons">
          <button type="button" onClick={() => setOverriding(true)}>
            Choose who goes on
          </button>
        </div>
      )}
    </>
  );
}

export function Cut({ office, stage }: CutProps): JSX.Element {
  const { event, tournament, which, reload } = office;
  const { cut, status } = event.progress[stage - 1]!;
  const next = stageTitle(event, stage + 1);
  if (!cut) {
    return (
      <div class="panel title-row">
        <span>Nobody goes on until you confirm the cut. You will see who does first.</span>
        <DialogButton
          label="Make the cut"
          class={status === "over" ? "primary" : undefined}
          disabled={tournament.locked}
        >
          {(close) => <CutForm office={office} stage={stage} onDone={close} />}
        </DialogButton>
      </div>
    );
  }
  return (
    <div class="panel title-row">
      <span>
        The cut is confirmed, with {entriesText(cut.entryIds.length)}.
        {cut.reason && ` The director’s choice: ${cut.reason}.`} Next: {next}.
      </span>
      <div class="buttons">
        <Link class="button" to={office.addressOf("squads")}>
          Put it on the lanes
        </Link>
        <Link class="button" to={`${office.addressOf("scores")}&stage=${stage + 1}`}>
          Type its scores
        </Link>
        {event.progress[stage]!.status === "ready" && !tournament.locked && (
          <ConfirmButton
            label="Take it back"
            title="Take the cut back"
            onConfirm={() =>
              api("DELETE /tournaments/{id}/events/{event}/stages/{n}/cut", { ...which, n: stage }).then(reload)
            }
          >
            The next stage loses its field, its lanes and its pairings.
          </ConfirmButton>
        )}
      </div>
    </div>
  );
}
