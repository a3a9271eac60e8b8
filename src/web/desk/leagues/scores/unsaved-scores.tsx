import type { JSX } from "preact";
import { listInWords } from "../../../../protocol/sport.js";
import { ConfirmButton } from "../../../shared/ui/forms/dialog.js";
import { Link } from "../../../shared/ui/route.js";
import { useLeaveWarning } from "../../use-leave-warning.js";
import { keepDraft, keptDrafts, useKeptDrafts, type KeptDraft } from "./kept-drafts.js";

type Night = Pick<KeptDraft, "leagueId" | "week">;

const addressOf = ({ leagueId, week }: Night): string => `/desk/leagues/${leagueId}/scores?week=${week}`;

const hasDrafts = (): boolean => Object.keys(keptDrafts()).length > 0;

/** Scores that were typed and left unsaved, on every page of the desk. The night that is being typed has its own. */
export function UnsavedScores({ except }: { except?: Night }): JSX.Element {
  const drafts = Object.entries(useKeptDrafts());
  useLeaveWarning(hasDrafts);
  const addresses = new Set(drafts.map(([, kept]) => addressOf(kept)));
  if (except) addresses.delete(addressOf(except));

  function notice(address: string): JSX.Element {
    const own = drafts.filter(([, kept]) => addressOf(kept) === address);
    const { week } = own[0]![1];
    const teams = listInWords(own.map(([, { team }]) => team));
    const discard = async (): Promise<void> => own.forEach(([key]) => keepDraft(key, null));
    return (
      <div key={address} class="panel flag title-row" role="alert">
        <span>
          <b>Not saved yet:</b> the scores that you typed for <bdi>{teams}</bdi> in week {week}.
        </span>
        <div class="buttons">
          <Link class="button" to={address}>
            Go back to them
          </Link>
          <ConfirmButton label="Discard" title={`Discard what was typed for week ${week}`} onConfirm={discard}>
            The saved scores stay as they are.
          </ConfirmButton>
        </div>
      </div>
    );
  }

  return <>{[...addresses].map(notice)}</>;
}
