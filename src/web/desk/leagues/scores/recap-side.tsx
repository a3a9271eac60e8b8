import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Match, MatchSide } from "../../../../protocol/leagues/match.js";
import { disciplines } from "../../../../protocol/sport.js";
import { api, type ApiError } from "../../../shared/api/client.js";
import { pointsText } from "../../../shared/sheet/reading.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";
import { draftOf, mistakeIn, overwrites, requestOf, useRecapDraft, type RecapDraft } from "./recap-draft.js";
import { moveOn } from "./recap-keys.js";
import { RecapLineup } from "./recap-lineup.js";
import { RecapTable } from "./recap-table.js";

interface SideProps {
  office: Office;
  match: Match;
  index: number;
  onOutcome: (failed: boolean) => void;
}

const TYPE_SCORES = "PUT /matches/{id}/sides/{side}/scores";
const REPLACES_BALLS = "A typed total will replace a game that was bowled ball by ball.";

function warningFor(side: MatchSide, draft: RecapDraft, laterWeeks: boolean): string | undefined {
  if (overwrites(side, draft)) return `This corrects the scores of ${side.team}.`;
  return laterWeeks ? "Later weeks have been bowled, and follow from these scores." : undefined;
}

/** One team's games of one match, typed and saved together. */
export function SideRecap({ office, match, index, onOutcome }: SideProps): JSX.Element {
  const [answered, setAnswered] = useState<MatchSide>();
  const read = match.sides[index]!;
  const side = answered && answered.version > read.version ? answered : read;
  const [unsaved, setUnsaved] = useRecapDraft(match.id, side.teamId);
  const [fault, setFault] = useState<ApiError>();
  const [sending, setSending] = useState(false);
  const draft = unsaved ?? draftOf(side);
  const { best } = disciplines[office.league.discipline];
  const mistake = draft.lines.flatMap(({ games }) => games.flatMap((typed) => mistakeIn(typed, best) ?? []))[0];
  const which = { id: match.id, side: index + 1 };
  const formId = `recap-${match.id}-${which.side}`;

  function settle(error?: ApiError): void {
    if (!error) setUnsaved(null);
    setFault(error);
    onOutcome(error !== undefined);
  }

  const sendIfAgreed = (warning: string, replace: boolean): Promise<void> =>
    office.change(
      TYPE_SCORES,
      { ...which, body: { ...requestOf(draft), replace } },
      { warning, mayKeepHandicaps: true },
    );

  async function send(form: HTMLFormElement): Promise<void> {
    const warning = warningFor(side, draft, match.week < office.league.week);
    if (warning) return sendIfAgreed(warning, false);
    // A typist does not wait for the server, so the next keys must already land in the next team's first box.
    moveOn(form);
    setAnswered((await api(TYPE_SCORES, { ...which, body: requestOf(draft) })).sides[index]);
    office.reload();
  }

  async function submit(form: HTMLFormElement): Promise<void> {
    if (!unsaved) return moveOn(form);
    if (mistake) return form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    if (sending) return;
    setSending(true);
    await send(form)
      .catch((error: ApiError) =>
        error.code === "would_replace_balls" ? sendIfAgreed(REPLACES_BALLS, true) : Promise.reject(error),
      )
      .then(() => settle(), settle);
    setSending(false);
  }

  return (
    <section class="panel recap-side" aria-label={side.team}>
      <div class="title-row">
        <h3>{side.team}</h3>
        <span role="status" class={unsaved ? "badge" : "done"}>
          {unsaved
            ? "Not saved yet"
            : side.version > 0 && side.series.scratch > 0 && `Saved. Points: ${pointsText(side.points)}`}
        </span>
      </div>
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          void submit(event.currentTarget);
        }}
      >
        <RecapTable side={side} draft={draft} saved={!unsaved} sending={sending} best={best} onChange={setUnsaved} />
      </form>
      <Problem message={mistake ?? fault?.message} />
      <div class="buttons">
        <button type="submit" form={formId} class={unsaved ? "primary" : undefined} aria-label={`Save ${side.team}`}>
          Save
        </button>
        <DialogButton label="Lineup and substitutes" title={`Lineup and substitutes: ${side.team}`} wide>
          {(close) => <RecapLineup league={office.league} draft={draft} onChange={setUnsaved} onDone={close} />}
        </DialogButton>
        {unsaved && (
          <button type="button" onClick={() => settle()}>
            Discard
          </button>
        )}
      </div>
    </section>
  );
}
