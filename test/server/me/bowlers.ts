import { subjects } from "../../../src/protocol/messages/subjects.js";
import { bodyOf } from "../../support/client.js";
import { leagueOf, ownLanes, today } from "../leagues/leagues.js";

const TEAMS = { Owls: { Ada: 150, Al: 160 }, Jays: { Bo: 140, Bea: 170 } };

/** A doubles league that first bowls in two days, with two substitutes. `as(name)` acts with that bowler's own key. */
export async function leagueWithLinks(server, settings = {}, teams = TEAMS) {
  const { api } = server;
  const date = settings.startDate ?? (await today(server, 2));
  const rules = { handicap: { percent: 90, basis: 200 }, ...settings.rules };
  const league = await leagueOf(server, teams, { ...(await ownLanes(server, 2)), startDate: date, ...settings, rules });
  for (const [name, enteringAverage] of [
    ["Gus", 120],
    ["Hal", 190],
  ]) {
    bodyOf(await api.post(`${league.path}/bowlers`, { name, enteringAverage }));
  }
  const secretary = api.as(
    bodyOf(await api.post("/keys", { name: "Sec", role: "secretary", leagueId: league.id })).key,
  );
  const { bowlers } = await league.read("/standings");
  const made = bodyOf(await secretary.post(`${league.path}/bowler-links`, { bowlerIds: bowlers.map(({ id }) => id) }));
  const teamId = (team) => league.teams.find(({ name }) => name === team).id;

  function as(name) {
    const { id } = bowlers.find((bowler) => bowler.name === name);
    const { key } = made.find(({ bowlerId }) => bowlerId === id);
    const own = api.as(key);
    const choose = (body) => own.patch(`/bowlers/${id}/messages`, body);
    return {
      ...{ id, key, api: own, choose, email: `${id}@bowlers.example` },
      page: async () => bodyOf(await own.get(`/bowlers/${id}/page`)).leagues[0],
      out: (day = date) => own.put(`${league.path}/absences/${day}/${id}`, {}),
      back: (day = date) => own.delete(`${league.path}/absences/${day}/${id}`),
      take: (team, day = date) => own.put(`${league.path}/substitutes/${day}/${id}`, { teamId: teamId(team) }),
      giveBack: (day = date) => own.delete(`${league.path}/substitutes/${day}/${id}`),
      async phone(wanted = subjects, follows = []) {
        const phone = server.push.phone();
        bodyOf(await choose({ push: { address: phone.address, subjects: wanted }, follows }));
        return phone;
      },
      async mailbox(wanted = subjects, follows = []) {
        bodyOf(await choose({ email: `${id}@bowlers.example`, mail: wanted, follows }));
        return () => server.post.to(`${id}@bowlers.example`);
      },
    };
  }

  return {
    ...league,
    ...{ date, secretary, as, teamId },
    lineup: async (week, team) =>
      (await league.sideOf(week, team)).lines.flatMap((line) => line.crew ?? line).map(({ name }) => name),
    async finish(week = 1) {
      await league.recap(week, "Owls", "Ada 200 201 202", "Al 160 160 160");
      await league.recap(week, "Jays", "Bo 140 140 140", "Bea 170 170 170");
    },
  };
}

export const codeOf = ({ status, body }) => `${status} ${body.error?.code ?? ""}`.trim();
