// A secretary's change to a league or to one match. It answers with that, and with what it moved.
import { effectsOf } from "../../../league/results/effects.js";
import type { Figures } from "../../../league/results/figures.js";
import { Effects, type ChangedLeague, type ChangedMatch } from "../../../protocol/leagues/league.js";
import { runCommand } from "../../platform/commands/command.js";
import type { Call } from "../../platform/http/route.js";
import { changeLeague, type LeagueEdit } from "../edits/change.js";
import { matchNow } from "../live/progress.js";
import { leagueOfMatch } from "../store/load.js";
import { readLeague } from "../store/seasons.js";
import { leagueView } from "../views.js";

type EditCall = Call<{ id: string }, { dryRun: boolean }>;

interface Edited {
  figures: Figures;
  effects: Effects;
}

export async function editLeague(call: EditCall, edit: LeagueEdit): Promise<ChangedLeague> {
  const { figures, effects } = await runEdit(call, async () => call.params.id, edit);
  return { ...leagueView(figures), effects };
}

export async function editMatch(
  call: EditCall,
  edit: LeagueEdit,
  options?: { replace: boolean },
): Promise<ChangedMatch> {
  const { house, params, query } = call;
  const { figures, effects } = await runEdit(call, () => leagueOfMatch(house.db, params.id), edit, options);
  const match = query.dryRun ? figures.match(params.id) : await matchNow(house, figures, params.id);
  return { ...match, effects };
}

function runEdit(
  call: EditCall,
  findLeague: () => Promise<string>,
  edit: LeagueEdit,
  options?: { replace: boolean },
): Promise<Edited> {
  return runCommand(call, {
    dryRun: call.query.dryRun,
    prepare: findLeague,
    async run(work, id) {
      const { before, after } = await changeLeague(work, id, edit, options);
      const effects = effectsOf(before, after);
      const details = withNames(effects, () => "");
      return { result: { figures: after, effects }, receipt: { subject: "league", id, details } };
    },
    async repeat({ id, details }) {
      const figures = await readLeague(call.house, id);
      const { members, teams } = figures.lookup;
      return { figures, effects: withNames(Effects.parse(details), (id) => (members.get(id) ?? teams.get(id))?.name) };
    },
  });
}

/** Leaves out whoever has no name any more, such as a record that has been merged into another. */
function withNames(effects: Effects, nameOf: (id: string) => string | undefined): Effects {
  const named = <Shift extends { id: string }>(shifts: Shift[]): Shift[] =>
    shifts.map((shift) => ({ ...shift, name: nameOf(shift.id) })).filter(({ name }) => name !== undefined);
  const { averages, handicaps, points, places } = effects;
  return { averages: named(averages), handicaps: named(handicaps), points: named(points), places: named(places) };
}
