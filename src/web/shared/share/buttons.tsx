// The buttons that share a result. All that lies behind them is fetched on the first tap.
import type { ComponentType, VNode } from "preact";
import { useState } from "preact/hooks";
import type { ShareDialogProps } from "./dialog.js";
import type { GameIds, MatchIds, StandingsIds, Subject } from "./subject.js";

interface Look {
  /** The button's words. */
  label?: string;
  class?: string;
}

function ShareButton({ subject, label, class: kind }: Look & { subject: Subject }): VNode {
  const [open, setOpen] = useState<{ Dialog: ComponentType<ShareDialogProps> } | "failed">();
  const load = (): Promise<void> =>
    import("./dialog.js").then(
      ({ ShareDialog }) => setOpen({ Dialog: ShareDialog }),
      () => setOpen("failed"),
    );
  return (
    <>
      <button type="button" class={kind} onClick={load}>
        {label}
      </button>
      {open === "failed" ? (
        <span class="error" role="alert">
          Sharing did not load. Check the Wi-Fi, and reload the page.
        </span>
      ) : (
        open && <open.Dialog subject={subject} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}

export const ShareGame = ({ on, who, game, ...look }: GameIds & Look): VNode => (
  <ShareButton label="Share a game" {...look} subject={{ kind: "game", on, who, game }} />
);

export const ShareMatch = ({ matchId, ...look }: MatchIds & Look): VNode => (
  <ShareButton label="Share the match" {...look} subject={{ kind: "match", matchId }} />
);

export const ShareStandings = ({ leagueId, week, ...look }: StandingsIds & Look): VNode => (
  <ShareButton label="Share the standings" {...look} subject={{ kind: "standings", leagueId, week }} />
);
