import { render, type JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import "../shared/ui/theme.css";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { chooseKey, keyInUse, mayBowl, mayStartOn, takeKeyFromLink } from "../shared/api/key.js";
import { forgetUnanswered } from "../shared/api/resend.js";
import { useKeys, type Keys } from "../shared/api/use-keys.js";
import { usePreviewedChange } from "../shared/changes/preview.js";
import { connectAsConsole } from "../shared/live/connection.js";
import { useTopic } from "../shared/live/hooks.js";
import { Problem } from "../shared/ui/forms/form.js";
import { go, usePath } from "../shared/ui/route.js";
import { useTitle } from "../shared/ui/use-title.js";
import { ConsoleBar } from "./bar.js";
import { NoticeBar } from "./entry/notice-bar.js";
import { useQueues } from "./entry/use-queues.js";
import { AwaitingSquad, IdleLane, Unkeyed, useWhereabouts } from "./idle.js";
import { playOn, type ConsolePage } from "./play.js";
import { SheetConsole } from "./sheet-console.js";
import "./console.css";

interface Answers {
  answered?: Sheet;
  show: (sheet: Sheet) => void;
  forget: () => void;
}

function useAnswers(): Answers {
  const [answered, setAnswered] = useState<Sheet>();
  // The answers for the two lanes of a pair can cross.
  const show = (sheet: Sheet): void =>
    setAnswered((old) => (old?.id === sheet.id && old.version > sheet.version ? old : sheet));
  return { answered, show, forget: () => setAnswered(undefined) };
}

/** The lane's sheet, or the answer to our own last change where that has come before its broadcast. */
function useLatestSheet(live: Sheet | null, { answered, forget }: Answers): Sheet | null {
  const ahead = answered !== undefined && answered.id === live?.id && answered.version > live.version;
  useLayoutEffect(() => {
    if (!ahead) forget();
  }, [ahead, answered]);
  return ahead ? answered : live;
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

interface LaneProps {
  number: number;
  keys: Keys;
  answers: Answers;
  page: ConsolePage;
}

function LaneConsole({ number, keys, answers, page }: LaneProps): JSX.Element {
  const { view: lane, error } = useTopic(`lane:${number}`);
  // The desk names a sheet, so that a match can be corrected after it has left the lanes.
  const asked = new URLSearchParams(location.search).get("sheet");
  const named = useTopic(asked ? `sheet:${asked}` : null);
  const sheet = useLatestSheet((asked ? named.view : lane?.sheet) ?? null, answers);
  const key = keys.held.find(({ about }) => (sheet ? mayBowl(about, sheet) : mayStartOn(about, number)));
  const directs = keys.held.find(({ about }) => about.role === "director")?.about.tournamentId;
  const whereabouts = useWhereabouts(number, sheet);
  chooseKey(key);
  useLayoutEffect(() => {
    page.queues.notices.hearBall();
    // After another ball the same request means a new change, unless its form is still open and asking for it again.
    if (!document.querySelector("dialog[open]")) forgetUnanswered();
  }, [JSON.stringify(sheet?.last)]);
  useTitle(`Lane ${number} console`);
  useFollowing(keys, number, !lane || asked !== null || key !== undefined);

  if (sheet && key) {
    const home = sheet.lanes.includes(number) ? number : sheet.lanes[0]!;
    return <SheetConsole key={sheet.id} play={playOn(sheet, key.about, page)} lane={home} />;
  }
  return (
    <>
      <ConsoleBar lanes={[number]} />
      <main class="page stack narrow">
        <Problem message={(named.error ?? error)?.message} />
        {whereabouts && (
          <p class="whereabouts" role="status">
            {whereabouts}
          </p>
        )}
        {lane && key && !asked && <IdleLane lane={lane} own={key.about} />}
        {lane && !key && directs && <AwaitingSquad tournamentId={directs} />}
        {lane && !key && !directs && keys.checked && <Unkeyed lane={number} refused={keys.refused} />}
      </main>
    </>
  );
}

function Console(): JSX.Element {
  const number = Number(usePath()[1]);
  const keys = useKeys();
  const answers = useAnswers();
  const { change: previewed, preview } = usePreviewedChange();
  const queues = useQueues(previewed, answers.show);
  const page = { queues, previewed, show: answers.show };
  return (
    <>
      <NoticeBar notices={queues.notices} />
      <LaneConsole key={number} number={number} keys={keys} answers={answers} page={page} />
      {preview}
    </>
  );
}

takeKeyFromLink();
connectAsConsole(keyInUse);
render(<Console />, document.body);
