import type { ComponentChildren, JSX } from "preact";
import { mayStartOn } from "../shared/api/key.js";
import { lanesText } from "../shared/sheet/reading.js";
import { CloseButton, MoveButton } from "../shared/sheet/sheet-controls.js";
import { DialogButton } from "../shared/ui/forms/dialog.js";
import { Masthead } from "../shared/ui/masthead.js";
import { go } from "../shared/ui/route.js";
import { CallButton } from "./call.js";
import { TapButton } from "./entry/tap-button.js";
import { History } from "./history.js";
import { Lineup } from "./lineup.js";
import { PhoneKey } from "./phone-key.js";
import type { Play } from "./play.js";

export function ConsoleBar({ lanes, children }: { lanes: number[]; children?: ComponentChildren }): JSX.Element {
  return (
    <Masthead>
      <h1 class="lane-title">{lanesText(lanes)}</h1>
      {children}
    </Masthead>
  );
}

export function AnotherGame({ play, lane, class: kind }: { play: Play; lane: number; class?: string }): JSX.Element {
  return (
    <TapButton class={kind} onTap={() => play.queueOf(lane).tap(play.sheet, { kind: "add-game" })}>
      Add a game
    </TapButton>
  );
}

/** What a sheet's key may do stops at bowling and correcting, so a phone gets only the call and the history. */
export function SheetMenu({ play, lane }: { play: Play; lane: number }): JSX.Element {
  const { sheet, key } = play;

  function follow([first]: number[]): void {
    if (first && (key.role !== "lane" || mayStartOn(key, first))) go(`/console/${first}`);
  }

  return (
    <nav class="buttons" aria-label="This sheet">
      {sheet.status !== "closed" && <CallButton lane={lane} />}
      <DialogButton label="History" wide>
        {() => <History sheet={sheet} />}
      </DialogButton>
      {key.role !== "sheet" && sheet.status !== "closed" && (
        <>
          <DialogButton label="Bowlers" wide={sheet.match !== null}>
            {(close) => <Lineup play={play} onClose={close} />}
          </DialogButton>
          {key.role !== "secretary" && key.role !== "director" && (
            <DialogButton label="Use a phone">
              {(close) => <PhoneKey sheet={sheet} lane={lane} onClose={close} />}
            </DialogButton>
          )}
          {!sheet.match && !sheet.tournament && sheet.status === "open" && <AnotherGame play={play} lane={lane} />}
          <MoveButton sheet={sheet} onMoved={follow} />
          <CloseButton sheet={sheet} />
        </>
      )}
    </nav>
  );
}
