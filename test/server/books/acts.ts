// What a secretary may do to a league, chosen by chance. Each act looks at the league, and gives a request.
import { addDays } from "../../../src/league/schedule/calendar.js";
import { bowlsIn } from "../../../src/league/season/season.js";

/** `view` is `{ league, schedule, matches, history }`. An act gives nothing when it has nothing to act on. */
export function actsOn({ league, schedule, matches, history }, random) {
  const upTo = (most) => 1 + Math.floor(random() * most);
  const oneOf = (list) => list[upTo(list.length) - 1];
  const sometimes = (value, chance = 0.3) => (random() < chance ? value : undefined);
  const shuffled = (list) =>
    list
      .map((item) => ({ item, order: random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);

  const path = `/leagues/${league.id}`;
  const week = upTo(league.weeks);
  const team = oneOf(league.teams);
  const members = [...league.teams.flatMap(({ bowlers }) => bowlers), ...league.substitutes];
  const [member, other] = shuffled(members);
  const unfinished = matches.filter(({ status }) => status !== "finished");
  const match = oneOf(random() < 0.6 && unfinished.length > 0 ? unfinished.slice(0, 3) : matches);
  const side = match && upTo(match.sides.length);
  const nearby = (date) => addDays(date, upTo(13) - 7);
  const anyDay = addDays(league.firstNight, upTo(7 * league.weeks) - 4);
  const newName = (kind) => `${kind} ${upTo(1e6)}`;
  const score = () => oneOf([upTo(300), 100 + upTo(100), 100 + upTo(100), 100 + upTo(100), 100 + upTo(100), "a"]);
  const linesOf = ({ lines }) =>
    lines.map(({ bowlerId, slot, games }) => ({ bowlerId, slot, games: games.map(() => (bowlerId ? score() : "v")) }));

  const acts = {
    "type a week"() {
      const due = unfinished.find(({ status }) => status !== "postponed")?.week;
      const sides = unfinished
        .filter(({ week, status }) => week === due && status !== "postponed")
        .flatMap(({ id, sides }) =>
          sides.map((side, index) => ({ matchId: id, side: index + 1, lines: linesOf(side) })),
        );
      return due && { method: "put", path: `${path}/weeks/${due}/scores`, body: { sides, replace: true } };
    },
    "type a side"() {
      if (!match) return undefined;
      const lines = linesOf(match.sides[side - 1]);
      if (random() < 0.3)
        lines[0] = {
          ...lines[0],
          bowlerId: oneOf([member.id, undefined]),
          name: newName("Sub"),
          games: [score(), score()],
        };
      if (random() < 0.2) for (const line of lines) line.games[1] = null;
      const body = { lines, replace: true, date: sometimes(anyDay), keepLaterHandicaps: sometimes(true, 0.1) };
      return { method: "put", path: `/matches/${match.id}/sides/${side}/scores`, body, movesGames: body.date };
    },
    "import a side"() {
      const { team, lines } = match?.sides[side - 1] ?? {};
      const rows = lines?.map(
        ({ name }) => `${match.week},${team},${sometimes(newName("New")) ?? name},${score()},${score()}`,
      );
      const body = ["week,team,bowler,game 1,game 2", ...(rows ?? [])].join("\n");
      // A preview only lists what needs an answer, where the import itself is refused. So both come with the answers.
      const query = { allNew: true, replace: true };
      return rows && { method: "post", path: `${path}/import/scores`, query, body };
    },
    postpone: () => match && { method: "patch", path: `/matches/${match.id}`, body: { postponed: true } },
    "date a match": () =>
      match && { method: "patch", path: `/matches/${match.id}`, body: { date: anyDay }, movesGames: true },
    forfeit() {
      const forfeit = oneOf([null, { reason: "No show" }, { reason: "Late", games: [1] }]);
      return match && { method: "patch", path: `/matches/${match.id}/sides/${side}`, body: { forfeit } };
    },
    "move a night": () => ({
      method: "patch",
      path: `${path}/weeks/${week}`,
      body: { date: nearby(schedule[week - 1].date) },
      movesWeek: (each) => each === week,
    }),
    "tick a holiday"() {
      const night = addDays(league.firstNight, 7 * upTo(league.weeks));
      const holidays = league.holidays.includes(night)
        ? league.holidays.filter((day) => day !== night)
        : [...league.holidays, night];
      return {
        method: "patch",
        path: `${path}/calendar`,
        body: { holidays },
        movesWeek: (each) => each >= league.nextWeek,
      };
    },
    "change the length": () => ({ method: "patch", path: `${path}/calendar`, body: { weeks: 5 + upTo(4) } }),
    "tick a position round": () => ({
      method: "patch",
      path: `${path}/calendar`,
      body: { positionRounds: sometimes([]) ?? [week] },
    }),
    "make a special week": () => ({
      method: "patch",
      path: `${path}/calendar`,
      body: { specialWeeks: sometimes([]) ?? [{ week, kind: oneOf(["fun", "play-off", "roll-off"]) }] },
    }),
    "pair a play-off": () =>
      league.specialWeeks[0] && {
        method: "post",
        path: `${path}/weeks/${league.specialWeeks[0].week}/play-off`,
        body: { fun: random() < 0.5 },
      },
    "set a division": () => ({
      method: "patch",
      path: `${path}/teams/${team.id}`,
      body: { division: oneOf(["East", "West", null]) },
    }),
    "pair by standings": () => ({
      method: "post",
      path: `${path}/weeks/${league.positionRounds[0] ?? week}/position-round`,
      body: {},
    }),
    "pair by hand"() {
      const ids = shuffled(
        league.teams.filter((each) => bowlsIn(each, week) || (each === team && !each.withdrawnFrom)),
      ).map(({ id }) => id);
      const pairs = ids.flatMap((_, at) =>
        at % 2 ? [] : { lanes: [league.firstLane + at, league.firstLane + at + 1], teamIds: ids.slice(at, at + 2) },
      );
      return { method: "patch", path: `${path}/weeks/${week}`, body: { matches: pairs } };
    },
    "draw again": () => ({ method: "post", path: `${path}/schedule`, body: {} }),
    "add a team"() {
      const bowlers = [1, 2].map(() => ({ name: newName("Joiner"), enteringAverage: 100 + upTo(100) }));
      const body = {
        name: newName("Team"),
        bowlers,
        replaces: sometimes(team.id, 0.6),
        withPoints: random() < 0.5,
        fromWeek: sometimes(week),
      };
      return league.teams.length < 9 && { method: "post", path: `${path}/teams`, body };
    },
    withdraw: () => ({
      method: "post",
      path: `${path}/teams/${team.id}/withdrawal`,
      body: { fromWeek: sometimes(week) },
    }),
    "bring a team back"() {
      const gone = oneOf(league.teams.filter(({ withdrawnFrom }) => withdrawnFrom));
      return (
        gone && { method: "delete", path: `${path}/teams/${gone.id}/withdrawal`, query: { fromWeek: sometimes(week) } }
      );
    },
    "remove a team": () => league.teams.length > 3 && { method: "delete", path: `${path}/teams/${team.id}` },
    "move a bowler": () => ({
      method: "patch",
      path: `${path}/bowlers/${member.id}`,
      body: { teamId: oneOf([team.id, null]), fromWeek: sometimes(week), enteringAverage: sometimes(100 + upTo(100)) },
    }),
    "set a handicap": () => ({
      method: "put",
      path: `${path}/weeks/${week}/overrides/${member.id}`,
      body: { handicap: upTo(80) },
    }),
    adjust: () => ({
      method: "post",
      path: `${path}/adjustments`,
      body: { week: upTo(league.week), teamId: team.id, points: oneOf([-3, -1, 0.5, 2]), reason: "Ruling" },
    }),
    "change a rule": () => ({
      method: "patch",
      path,
      body: {
        rules: oneOf([
          { handicap: { percent: 70 + upTo(30) } },
          { points: { game: upTo(3) } },
          { enteringAverageGames: upTo(6) },
          { average: { rollingGames: sometimes(upTo(6), 0.7) ?? null, dropLimit: upTo(20) } },
          { absent: { percent: upTo(20), handicap: random() < 0.5 }, vacancy: { average: 100 + upTo(60) } },
          { bestScores: oneOf([1, null]), tieBreak: oneOf(["scratch", "handicap"]) },
          { groups: { Women: oneOf([null, { extraPins: upTo(9), vacancy: { score: 110 } }]) } },
          { playOffs: oneOf([null, { wildCards: 1 }, { wildCards: 1 }]) },
        ]),
      },
    }),
    merge: () =>
      members.length > 6 && {
        method: "post",
        path: `/bowlers/${member.id}/merge`,
        body: { into: other.id, carried: "kept" },
        isMerge: true,
      },
    "lock or unlock": () => ({ method: "patch", path, body: { locked: !league.locked } }),
    "undo any change": () => ({
      method: "post",
      path: `${path}/undo`,
      body: { change: (oneOf(history.filter(({ undoable }) => undoable)) ?? history[0]).id },
      movesWeek: () => true,
    }),
    "start a match"() {
      const body = { side: sometimes(side), date: sometimes(anyDay) };
      return (
        match && { method: "post", path: `/matches/${match.id}/start`, body, onLanes: true, movesGames: body.date }
      );
    },
  };
  const likelier = ["type a week", "type a week", "type a side", "type a side", "undo any change", "undo any change"];
  const unlocking = league.locked ? Array(12).fill("lock or unlock") : [];
  return { acts, name: oneOf([...Object.keys(acts), ...likelier, ...unlocking]) };
}
