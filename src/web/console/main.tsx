import { render, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import "../shared/ui/theme.css";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { chooseKey, mayBowl, mayStartOn } from "../shared/api/key.js";
import { forgetUnanswered } from "../shared/api/resend.js";
import { useKeys, type Keys } from "../shared/api/use-keys.js";
import { usePreviewedChange } from "../shared/changes/preview.js";
import { useTopic } from "../shared/live/hooks.js";
import { OfflineNotice } from "../shared/live/offline-notice.js";
import { Problem } from "../shared/ui/forms/form.js";
import { go, usePath } from "../shared/ui/route.js";
import { useTitle } from "../shared/ui/use-title.js";
import { ConsoleBar } from "./bar.js";
import { IdleLane, Unkeyed } from "./idle.js";
import { playOn } from "./play.js";
import { SheetConsole } from "./sheet-console.js";
import "./console.css";

/** The lane's sheet, or the answer to our own last change where that has come before its broadcast. */
function useLatestSheet(live: Sheet | null): [Sheet | null, (sheet: Sheet) => void] {
  const [answered, setAnswered] = useState<Sheet>();
  const ahead = answered !== undefined && answered.id === live?.id && answered.version > live.version;
  useEffect(() => {
    if (!ahead) setAnswered(undefined);
  }, [ahead, answered]);
  return [ahead ? answered : live, setAnswered];
}

/** A phone's key belongs to a sheet, not to a lane, so the phone goes where its sheet is moved. */
function useFollowing(keys: Keys, lane: number, atHome: boolean): void {
  const sheetId = keys.held.find(({ about }) => about.role === "sheet")?.about.sheetId;
  const { view: sheet } = useTopic(sheetId && !atHome ? `sheet:${sheetId}` : null);
  const movedTo = sheet && sheet.status !== "closed" && !sheet.lanes.includes(lane) ? sheet.lanes[0] : undefined;
  useEffect(() => {
    if (movedTo) go(`/console/${movedTo}`);
  }, [movedTo]);
}

function LaneConsole({ number, keys }: { number: number; keys: Keys }): JSX.Element {
  const { view: lane, error } = useTopic(`lane:${number}`);
  // The desk names a sheet, so that a match can be corrected after it has left the lanes.
  const asked = new URLSearchParams(location.search).get("sheet");
  const named = useTopic(asked ? `sheet:${asked}` : null);
  const [sheet, show] = useLatestSheet((asked ? named.view : lane?.sheet) ?? null);
  const key = keys.held.find(({ about }) => (sheet ? mayBowl(about, sheet) : mayStartOn(about, number)));
  const { change, preview } = usePreviewedChange();
  chooseKey(key);
  // After another ball, the same press of Skip is meant for another frame.
  useEffect(forgetUnanswered, [JSON.stringify(sheet?.last)]);
  useTitle(`Lane ${number} console`);
  useFollowing(keys, number, !lane || asked !== null || key !== undefined);

  if (sheet && key) {
    const home = sheet.lanes.includes(number) ? number : sheet.lanes[0]!;
    return (
      <>
        <SheetConsole key={sheet.id} play={playOn(sheet, key.about, show, change)} lane={home} />
        {preview}
      </>
    );
  }
  return (
    <>
      <ConsoleBar lanes={[number]} />
      <main class="page stack narrow">
        <Problem message={(named.error ?? error)?.message} />
        {lane && key && !asked && <IdleLane lane={lane} />}
        {lane && !key && keys.checked && <Unkeyed lane={number} refused={keys.refused} />}
      </main>
    </>
  );
}

function Console(): JSX.Element {
  const number = Number(usePath()[1]);
  const keys = useKeys();
  return (
    <>
      <LaneConsole key={number} number={number} keys={keys} />
      <OfflineNotice />
    </>
  );
}

render(<Console />, document.body);
