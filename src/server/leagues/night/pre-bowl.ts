import { say } from "../../../league/history/sentence.js";
import { matchOf, type Figures } from "../../../league/results/figures.js";
import { bank, bankingBetween, preBowlSheet } from "../../../league/sheets/pre-bowl.js";
import { withPractice } from "../../../play/practice.js";
import { counts, type Edit, type Sheet } from "../../../play/sheet.js";
import type { Changed } from "../../../protocol/sheets/sheet.js";
import { refuse } from "../../../scoring/refusal.js";
import { bowlingDayNow } from "../../centre/centre.js";
import { clearLanes, lockLanes } from "../../lanes/occupancy.js";
import { openSheet } from "../../lanes/placing.js";
import { allowToStart } from "../../platform/access/actor.js";
import type { Work } from "../../platform/commands/command.js";
import { newId } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import type { CallOf } from "../../platform/http/route.js";
import { runSheetCommand } from "../../sheets/edit.js";
import { ON_LANES } from "../../sheets/load.js";
import { saveEdit } from "../edits/change.js";
import { checkUnlocked } from "../save.js";
import { leagueOfMatch } from "../store/load.js";
import { lockLeague } from "../store/seasons.js";

export async function startPreBowl(call: CallOf<"POST /matches/{id}/pre-bowl">): Promise<Changed> {
  const { house, actor, params, body } = call;
  const leagueId = await leagueOfMatch(house.db, params.id);
  allowToStart(actor, leagueId);
  return runSheetCommand(call, async (work) => {
    await clearLanes(work, await lockLanes(work, body.lanes));
    const figures = await lockLeague(work, leagueId);
    const { season } = figures;
    checkUnlocked(season);
    const date = await bowlingDayNow(work.db);
    const sheet = preBowlSheet(figures, matchOf(season, params.id), { ...body, date }, newId);
    const twin = await work.db.sheet.findFirst({
      where: { ...ON_LANES, contestId: params.id, bowlerIds: { has: body.bowlerId } },
      select: { lanes: true },
    });
    if (twin)
      reject(409, "bowler_twice", `${sheet.lines[0]!.name} has a sheet on lane ${twin.lanes[0]}. Close it first.`);
    return openSheet(work, withPractice(sheet, season.rules.practiceMinutes, Date.now()));
  });
}

/** Banks each game as it ends, and follows its corrections. */
export async function settlePreBowl(work: Work, before: Figures, was: Sheet, { sheet }: Edit): Promise<Sheet> {
  if (lineupOf(was) !== lineupOf(sheet)) {
    refuse(
      "pre_bowl",
      "A pre-bowl is one bowler's own games. Close the sheet to stop, and the finished ones stay banked.",
    );
  }
  const banking = bankingBetween(was, sheet);
  if (!banking) return sheet;
  const { bowlerId, game, from, to } = banking;
  const which = say`game ${game} of ${{ bowlerId }} for week ${sheet.match!.round}`;
  const summary =
    from === null
      ? say`banked ${which}: ${to!}`
      : say`corrected the banked ${which} from ${from} to ${to ?? "a blank"}`;
  const undoing = { kind: "none", advice: "Balls are taken back or corrected at the pre-bowl's console." } as const;
  await saveEdit(work, before, bank(before, sheet, banking), { replace: true, note: { summary, undoing } });
  return sheet;
}

/** Who counts in each game, and how. */
function lineupOf({ lines }: Sheet): string {
  const counting = lines.filter(({ cards }) => cards.some(counts));
  return JSON.stringify(
    counting.map(({ id, cards }) => [id, cards.map((card) => [card.kind, card.relief, card.credit])]),
  );
}
