// The week's standings with the league's note, sent when the secretary says that they are ready.
import type { Figures } from "../../league/results/figures.js";
import { printPoints } from "../../league/results/words.js";
import { lockLeague, readLeague } from "../leagues/store/seasons.js";
import { allowLeague } from "../platform/access/actor.js";
import { runCommand } from "../platform/commands/command.js";
import { reject } from "../platform/http/rejection.js";
import type { CallOf } from "../platform/http/route.js";
import { post } from "../platform/outbox/outbox.js";
import { DAY_MS, type Kind, type Message } from "./message.js";
import { lettersTo, membersAmong, readersOf } from "./subscriptions.js";

function sheetOf(figures: Figures, week: number): Message {
  const { id, name, note, rules } = figures.season;
  const { teams, unfinished, part } = figures.standings(week);
  const leaders = teams.filter(({ place }) => place === 1);
  const first = `${leaders.length > 1 ? "Level in first place" : "In first place"}: ${leaders.map((team) => team.name).join(", ")}.`;
  const lines = [
    note,
    part && `The table is for weeks ${part.fromWeek} to ${part.toWeek}.`,
    first,
    unfinished.length > 0 && "Some matches are still to be finished.",
  ];
  return {
    title: `${name}: standings after week ${week}`,
    lines: lines.flatMap((line) => line || []),
    table: [
      ["Place", "Team", "Won", "Lost", rules.handicap ? "With hcp" : "Pins"],
      ...teams.map((team) => [
        `${team.place}${team.tied ? "=" : ""}`,
        team.name,
        printPoints(team.won),
        printPoints(team.lost),
        team.handicapPins.toLocaleString("en"),
      ]),
    ],
    path: `/leagues/${id}?week=${week}`,
    action: "See the standings and averages",
  };
}

export const standingSheet: Kind<{ leagueId: string; week: number }> = {
  name: "sheet",
  subject: "sheet",
  lifeMs: 3 * DAY_MS,
  write: async (house, { leagueId, week }) => sheetOf(await readLeague(house, leagueId), week),
};

export function sendStandings(
  call: CallOf<"POST /leagues/{id}/weeks/{week}/send-standings">,
): Promise<{ messages: number }> {
  const { id: leagueId, week } = call.params;
  allowLeague(call.actor, leagueId);
  return runCommand(call, {
    async run(work) {
      const figures = await lockLeague(work, leagueId);
      if (figures.standings(week).status === "upcoming") reject(409, "no_scores", `Week ${week} has no scores yet.`);
      const readers = await readersOf(work, "sheet", membersAmong(leagueId, [...figures.lookup.members.keys()]));
      const result = {
        messages: await post(work, lettersTo(readers, standingSheet, { leagueId, week }, sheetOf(figures, week))),
      };
      return { result, receipt: { subject: "league", id: leagueId, details: result } };
    },
    repeat: ({ details }) => details as { messages: number },
  });
}
