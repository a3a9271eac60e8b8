import { randomBall, seeded } from "../../src/cli/demo/pinfall.js";
import { bowl } from "../../src/play/bowl.js";
import { adminFromSetting } from "../../src/server/platform/access/actor.js";
import { runSheetCommand } from "../../src/server/sheets/edit.js";
import { lockSheet } from "../../src/server/sheets/load.js";
import { applyEdit } from "../../src/server/sheets/save.js";
import { sheetView } from "../../src/server/sheets/view.js";

/** These go through the route, so that the sheet has a history to show and a ball to undo. */
const REALLY_BOWLED = 10;

/** Gives a sheet believable balls, taking its lanes in turn. All but the last few are saved as one change. */
export async function seedBalls({ house, api }, { id }, count) {
  const random = seeded(count);
  let ball = 0;
  function nextBall({ discipline, up }) {
    const turn = up[ball++ % up.length];
    return [turn.lane, randomBall(discipline, turn, 0.6, random)];
  }

  const call = { house, actor: adminFromSetting(""), request: new Map() };
  let { sheet: view } = await runSheetCommand(call, async (work) => {
    const before = await lockSheet(work, id);
    let sheet = before;
    while (ball < count - REALLY_BOWLED && sheetView(sheet).up.length > 0) {
      sheet = { ...bowl(sheet, ...nextBall(sheetView(sheet))).sheet, version: sheet.version + 1 };
    }
    return applyEdit(work, { ...before, version: sheet.version }, { sheet, entry: { kind: "typed-scores" } });
  });
  while (ball < count && view.up.length > 0) ({ sheet: view } = await api.bowl(...nextBall(view)));
  return view;
}
