import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { mayStartOn } from "../shared/api/key.js";
import { useMayOpen } from "../shared/api/use-may-open.js";
import { usePracticeLeft } from "../shared/sheet/practice.js";
import { StartForm } from "../shared/sheet/start-form.js";
import { DialogButton } from "../shared/ui/forms/dialog.js";
import { AnotherGame, ConsoleBar, SheetMenu } from "./bar.js";
import { LanePanel } from "./lane-panel.js";
import { MovingOn } from "./moving-on.js";
import { Naming } from "./naming.js";
import { lineNamed, type Play } from "./play.js";
import { Practice } from "./practice.js";
import { Scores } from "./scores.js";
import { useKeyboard } from "./use-keyboard.js";

function WhatNext({ play, lane }: { play: Play; lane: number }): JSX.Element {
  const { sheet, key } = play;
  const mayOpen = useMayOpen();
  if (sheet.tournament) return <MovingOn play={play} tournament={sheet.tournament} />;
  return (
    <div class="buttons what-next">
      {sheet.match ? (
        <a class="button primary" href={`/leagues/${sheet.match.leagueId}`}>
          See the standings
        </a>
      ) : (
        key.role !== "sheet" && <AnotherGame play={play} lane={lane} class="primary" />
      )}
      {mayStartOn(key, lane) && mayOpen(key) && (
        <DialogButton label="New bowlers">{() => <StartForm free={[lane]} />}</DialogButton>
      )}
    </div>
  );
}

export function SheetConsole({ play, lane }: { play: Play; lane: number }): JSX.Element {
  const { sheet } = play;
  const [chosen, setChosen] = useState(lane);
  const active = sheet.lanes.includes(chosen) ? chosen : lane;
  const lacksNames = sheet.lines.some(({ unnamed }) => unnamed) && sheet.status === "open";
  // A sensor's first ball must not take the form away from somebody who is typing.
  const [asksNames, setAsksNames] = useState(sheet.last.length === 0 && play.key.role !== "sheet");
  const isNaming = asksNames && lacksNames;
  const main = useRef<HTMLElement>(null);
  const pair = sheet.lanes.length > 1;
  const practiceLeft = usePracticeLeft(sheet.status === "open" ? sheet : null);

  useKeyboard(main, (key) => {
    const side = sheet.lanes[["arrowleft", "arrowright"].indexOf(key)];
    if (side) setChosen(side);
    return side !== undefined;
  });

  return (
    <div class="console">
      <ConsoleBar lanes={sheet.lanes}>
        <SheetMenu play={play} lane={lane} />
      </ConsoleBar>
      <main ref={main}>
        {practiceLeft && <Practice play={play} left={practiceLeft} />}
        {isNaming && <Naming play={play} onDone={() => setAsksNames(false)} />}
        {!practiceLeft && !isNaming && (
          <div class={pair ? "lane-panels pair" : "lane-panels"}>
            {pair && (
              <div class="lane-switch" role="group" aria-label="Lane">
                {sheet.lanes.map((number) => (
                  <button key={number} type="button" aria-pressed={number === active} onClick={() => setChosen(number)}>
                    <span>
                      Lane {number}:{" "}
                      {lineNamed(sheet, sheet.up.find((up) => up.lane === number)?.line ?? "")?.name ?? "nobody"}
                    </span>
                  </button>
                ))}
              </div>
            )}
            {sheet.lanes.map((number) => (
              <LanePanel
                key={number}
                play={play}
                lane={number}
                active={number === active}
                onTouch={() => setChosen(number)}
              />
            ))}
            {sheet.status === "finished" && <WhatNext play={play} lane={lane} />}
            <p class="hint key-help">
              Keys: <kbd>0</kbd>–<kbd>9</kbd> pins, <kbd>X</kbd> strike, <kbd>/</kbd> spare, <kbd>F</kbd> foul,{" "}
              <kbd>S</kbd> split, <kbd>U</kbd> undo
              {pair && (
                <>
                  , <kbd>←</kbd> <kbd>→</kbd> lane
                </>
              )}
            </p>
          </div>
        )}
        <Scores play={play} lane={active} />
      </main>
    </div>
  );
}
