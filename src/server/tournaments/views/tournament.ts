import type * as View from "../../../protocol/tournaments/views.js";
import { numbersTo } from "../../../competition/lists.js";
import { pairsDue } from "../../../tournament/lanes/to-sheet.js";
import { isPending } from "../../../tournament/results/cells.js";
import { flagsOf } from "../../../tournament/results/cut.js";
import type { Results } from "../../../tournament/results/results.js";
import { statusOf } from "../../../tournament/results/status.js";
import { rulingsOf, stageOf, type Event, type Squad } from "../../../tournament/tournament.js";
import { titleOfStage } from "../../../tournament/words.js";
import { onePer } from "../../platform/one-per.js";

function progressOf(results: Results, event: Event, number: number): View.StageProgress {
  const at = stageOf(results.tournament, event.id, number);
  const { cut } = rulingsOf(results.tournament, at);
  const { rows } = results.stage(at);
  return {
    number,
    title: titleOfStage(event, number),
    status: statusOf(results, at),
    entries: rows.length,
    games: event.allEvents ? (rows[0]?.cells.length ?? 0) : results.games(at),
    cut: cut ? { entryIds: cut.entryIds, reason: cut.reason } : null,
    flags: flagsOf(results, at),
  };
}

export function squadView(results: Results, squad: Squad): View.Squad {
  const at = stageOf(results.tournament, squad.eventId, squad.stage);
  const isPins = at.stage.kind === "pins";
  const rows = results.stage(at).rows.filter(({ entry }) => !isPins || entry.starts[at.number]?.squadId === squad.id);
  const onLanes = rows.some(({ cells }) => cells.some((game) => game.some(isPending)));
  return { ...squad, entries: rows.length, onLanes, due: pairsDue(results, squad) };
}

const startOf = ({ date, startTime, stage, name }: Squad): string => [date, startTime ?? "", stage, name].join(" ");

/** Built once a version. */
const withMoney = onePer((results: Results): View.Tournament => {
  const { id, version, setup, squads } = results.tournament;
  const events = setup.events.map((event) => ({
    ...event,
    progress: numbersTo(event.stages.length).map((number) => progressOf(results, event, number)),
    stageNow: results.stageNow(event).number,
    paidPlaces: event.prizes.length,
  }));
  const inOrder = Object.values(squads).sort((a, b) => startOf(a).localeCompare(startOf(b), "en", { numeric: true }));
  return { ...setup, id, version, events, squads: inOrder.map((squad) => squadView(results, squad)) };
});

export function tournamentView(results: Results, showsMoney: boolean): View.Tournament {
  const view = withMoney(results);
  if (showsMoney) return view;
  const events = view.events.map(({ prizes, fee, ...event }) => ({
    ...event,
    divisions: event.divisions.map(({ prizes, ...division }) => division),
  }));
  return { ...view, events };
}
