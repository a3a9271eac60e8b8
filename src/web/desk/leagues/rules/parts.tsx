import type { ComponentChildren, JSX } from "preact";
import type { League } from "../../../../protocol/leagues/league.js";
import type { Rules } from "../../../../protocol/leagues/rules.js";
import type { Binder } from "../../../shared/ui/forms/draft.js";

export type GroupDraft = Rules["groups"][string];

/** A null takes a group's rules away. */
export type RulesDraft = Omit<Rules, "groups"> & { groups: Record<string, GroupDraft | null> };

type Section = "average" | "absent" | "vacancy" | "unopposed" | "points" | "eligibility" | "awards";

/** What every part of the Rules form is given. */
export interface Editing {
  league: League;
  /** The discipline's defaults. */
  usual: Rules;
  draft: RulesDraft;
  setDraft: (draft: RulesDraft) => void;
  field: Binder<RulesDraft>;
  section: <Name extends Section>(name: Name) => Binder<RulesDraft[Name]>;
}

interface FoldProps {
  title: string;
  editing: Editing;
  /** The rules that it holds. It says so while any of them is not the usual one. */
  holds: (rules: RulesDraft) => unknown[];
  children: ComponentChildren;
}

/** Rules that most leagues never look at. */
export function Fold({ title, editing: { draft, usual }, holds, children }: FoldProps): JSX.Element {
  const isInUse = JSON.stringify(holds(draft)) !== JSON.stringify(holds(usual));
  return (
    <details class="rare-rules">
      <summary>
        {title} {isInUse && <span class="badge">In use</span>}
      </summary>
      <div class="form">{children}</div>
    </details>
  );
}
