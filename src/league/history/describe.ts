// What a change did, in a secretary's words. What only followed from it, such as a new draw, is left unsaid.
import { printScore, wasOnApproach } from "../../competition/score.js";
import { printPoints } from "../results/words.js";
import { titleOf } from "../schedule/pairing.js";
import { positionRoundsOf } from "../schedule/plan.js";
import { dateOfMatch, dateOfSide } from "../season/dates.js";
import { spellIn, type Match, type Member, type Season, type Side, type Team } from "../season/season.js";
import { isSame, patchOf } from "./patch.js";
import { listed, say, type Sentence } from "./sentence.js";
import { settingName, valueText } from "./words.js";

const MOST_DEEDS = 5;

export function describeChange(before: Season, after: Season): Sentence {
  const shape = [...calendarDeeds(before, after), ...teamDeeds(before, after)];
  const deeds = [
    ...settingDeeds(before, after),
    ...shape,
    ...(shape.length > 0 ? [] : [...nightDeeds(before, after), ...matchDeeds(before, after)]),
    ...(before.teams.length === after.teams.length ? memberDeeds(before, after) : []),
    ...rulingDeeds(before, after),
  ];
  return deeds.length > 0 ? listed(deeds, "; ", MOST_DEEDS) : say`changed the schedule`;
}

/** Rows of one list, each with the row of the same key from the other. Those that are the same are left out. */
function changed<Row>(
  before: Row[],
  after: Row[],
  keyOf: (row: Row) => string | number,
): [Row | undefined, Row | undefined][] {
  const [was, now] = [before, after].map((rows) => new Map(rows.map((row) => [keyOf(row), row])));
  return [...new Set([...was!.keys(), ...now!.keys()])]
    .map((key): [Row | undefined, Row | undefined] => [was!.get(key), now!.get(key)])
    .filter(([a, b]) => a !== b && !isSame(a, b));
}

const idOf = ({ id }: { id: string }): string => id;

const nameOfTeam = ({ teams }: Season, id: string | null): string => teams.find((team) => team.id === id)?.name ?? "";

function settingDeeds(before: Season, after: Season): Sentence[] {
  const settingsOf = ({ name, startTime, teamSize, gamesPerMatch, firstLane, firstWeek, rules }: Season): object => {
    return { name, startTime, teamSize, gamesPerMatch, firstLane, firstWeek, ...rules };
  };
  const deeds = patchOf(settingsOf(before), settingsOf(after)).map(({ path, before: from, after: to }) => {
    const name = settingName(path);
    if (path.join(".") === "awards.local") return say`changed the ${name}`;
    const isWholePart = path[0] === "playOffs" ? path.length === 1 : path[0] === "groups" && path.length === 2;
    if (isWholePart) return to ? say`set the ${name}` : say`took away the ${name}`;
    return say`changed the ${name} from ${valueText(from)} to ${valueText(to)}`;
  });
  const printed = { officers: "officers", certification: "certification number", note: "secretary's note" } as const;
  for (const key of Object.keys(printed) as (keyof typeof printed)[]) {
    if (before[key] !== after[key]) deeds.push(say`changed the ${printed[key]} on the standing sheet`);
  }
  if (before.locked !== after.locked) deeds.push(after.locked ? say`locked the season` : say`unlocked the season`);
  return deeds;
}

function calendarDeeds(before: Season, after: Season): Sentence[] {
  const [was, now] = [before.calendar, after.calendar];
  const onlyIn = <Value>(these: Value[] = [], those: Value[] = []): Value[] =>
    these.filter((value) => !those.includes(value));
  const [roundsBefore, roundsNow] = [positionRoundsOf(before), positionRoundsOf(after)];
  const deeds = [
    ...onlyIn(now.holidays, was.holidays).map((date) => say`made ${date} a holiday`),
    ...onlyIn(was.holidays, now.holidays).map((date) => say`took away the holiday on ${date}`),
    ...onlyIn(now.doubleHeaders, was.doubleHeaders).map((date) => say`made ${date} a double-header`),
    ...onlyIn(was.doubleHeaders, now.doubleHeaders).map((date) => say`took away the double-header on ${date}`),
    ...after.weeks
      .filter(
        ({ kind, discipline }, index) =>
          kind !== before.weeks[index]?.kind || discipline !== before.weeks[index]?.discipline,
      )
      .map(({ number, kind }) => say`made week ${number} ${kind ? `a ${kind} week` : "an ordinary week"}`),
    ...onlyIn(roundsNow, roundsBefore).map((week) => say`made week ${week} a position round`),
    ...onlyIn(roundsBefore, roundsNow).map((week) => say`took away the position round in week ${week}`),
  ];
  if (was.firstNight !== now.firstNight)
    deeds.push(say`moved the first night from ${was.firstNight} to ${now.firstNight}`);
  if (was.everyWeeks !== now.everyWeeks)
    deeds.push(say`changed the weeks between nights from ${was.everyWeeks} to ${now.everyWeeks}`);
  if (before.weeks.length !== after.weeks.length) {
    deeds.push(say`changed the season from ${before.weeks.length} weeks to ${after.weeks.length}`);
  }
  return deeds;
}

function nightDeeds(before: Season, after: Season): Sentence[] {
  return after.weeks.flatMap(({ number, date }) => {
    const was = before.weeks[number - 1]!.date;
    return was === date ? [] : [say`moved week ${number} from ${was} to ${date}`];
  });
}

function teamDeeds(before: Season, after: Season): Sentence[] {
  const teams = changed(before.teams, after.teams, idOf);
  const comings = teams.flatMap(([was, now]) => {
    if (!now) return [say`removed the team ${was!.name}`];
    if (was) return [];
    const place = now.replaces ? ` in place of ${nameOfTeam(after, now.replaces)}` : "";
    return [say`added the team ${now.name}${place} from week ${now.fromWeek}`];
  });
  return comings.length > 0 ? comings : teams.flatMap(([was, now]) => editsOfTeam(was!, now!));
}

function editsOfTeam(was: Team, now: Team): Sentence[] {
  const deeds: Sentence[] = [];
  if (was.name !== now.name) deeds.push(say`renamed ${was.name} to ${now.name}`);
  if (was.division !== now.division) deeds.push(say`put ${now.name} in ${now.division ?? "no division"}`);
  if (!isSame(was.carried, now.carried)) deeds.push(say`changed the points and pins that ${now.name} carried in`);
  if (was.withdrawnFrom !== now.withdrawnFrom) {
    deeds.push(
      now.withdrawnFrom ? say`withdrew ${now.name} from week ${now.withdrawnFrom}` : say`brought back ${now.name}`,
    );
  }
  return deeds;
}

function memberDeeds(before: Season, after: Season): Sentence[] {
  const members = changed(before.members, after.members, idOf);
  const reordered = new Set<string>();
  const deeds = members.flatMap(([was, now]): Sentence[] => {
    if (!now) return [say`removed ${{ bowlerId: was!.id }}`];
    const bowler = { bowlerId: now.id };
    const teamIn = (member: Member, week: number): string | null => spellIn(member, week)?.teamId ?? null;
    const placeIn = (week: number): string => nameOfTeam(after, teamIn(now, week)) || "the substitutes";
    if (!was) return [say`added ${bowler} to ${placeIn(after.weeks.length)}`];

    const figuresOf = ({ spells, name, ...figures }: Member): object => figures;
    const edits = patchOf(figuresOf(was), figuresOf(now)).map(
      (step) =>
        say`changed the ${settingName(step.path)} of ${bowler} from ${valueText(step.before)} to ${valueText(step.after)}`,
    );
    const moved = after.weeks.find(({ number }) => teamIn(was, number) !== teamIn(now, number))?.number;
    if (moved) edits.push(say`moved ${bowler} to ${placeIn(moved)} from week ${moved}`);
    else if (!isSame(was.spells, now.spells)) reordered.add(placeIn(after.weeks.length));
    return edits;
  });
  return deeds.length > 0 ? deeds : [...reordered].map((team) => say`changed the order of ${team}`);
}

function matchDeeds(before: Season, after: Season): Sentence[] {
  const matches = changed(before.matches, after.matches, idOf);
  const pairedAnew = [...new Set(matches.flatMap(([was, now]) => (was && now ? [] : (was ?? now)!.week)))];
  if (pairedAnew.length > 1) return [say`drew the schedule again from week ${Math.min(...pairedAnew)}`];
  if (pairedAnew.length === 1) return [say`set the pairings of week ${pairedAnew[0]!}`];
  return matches.flatMap(([was, now]) => editsOfMatch(after, was!, now!));
}

const hasSignature = ({ signature }: Side): boolean => signature !== undefined;

function editsOfMatch(season: Season, was: Match, now: Match): Sentence[] {
  const title = `${titleOf(season, now)} in week ${now.week}`;
  const deeds = changed(was.sides, now.sides, ({ teamId }) => teamId).flatMap(([a, b]) =>
    a && b ? editsOfSide(season, now, a, b) : [],
  );
  if (now.postponed && !was.postponed) deeds.push(say`postponed ${title}`);
  else if (was.date !== now.date || was.postponed !== now.postponed)
    deeds.push(say`moved ${title} to ${dateOfMatch(season, now)}`);
  if (was.sides.some(hasSignature) && !now.sides.some(hasSignature)) deeds.push(say`reopened the recap of ${title}`);
  if (!isSame(was.lanes, now.lanes)) deeds.push(say`moved ${title} to lanes ${now.lanes.join("–")}`);
  return deeds;
}

function editsOfSide(season: Season, match: Match, was: Side, now: Side): Sentence[] {
  const team = `${nameOfTeam(season, now.teamId)} in week ${match.week}`;
  const deeds = scoreDeeds(was, now, team);
  if (now.signature && now.signature.of !== was.signature?.of) deeds.push(say`signed the recap for ${team}`);
  if (was.date !== now.date) deeds.push(say`moved the games of ${team} to ${dateOfSide(season, match, now)}`);
  if (!isSame(was.forfeit, now.forfeit)) {
    deeds.push(
      now.forfeit ? say`declared a forfeit by ${team} (${now.forfeit.reason})` : say`took back the forfeit by ${team}`,
    );
  }
  return deeds;
}

function scoreDeeds(was: Side, now: Side, team: string): Sentence[] {
  const typedOn = ({ lines }: Side, bowlerId: string | null, game: number): string =>
    printScore(lines.find((line) => line.bowlerId === bowlerId)?.games[game] ?? null);
  const corrections = was.lines.flatMap(({ bowlerId, games }) =>
    games.flatMap((_, game) => {
      const [from, to] = [typedOn(was, bowlerId, game), typedOn(now, bowlerId, game)];
      return from === "" || from === to
        ? []
        : [say`${bowlerId ? { bowlerId } : "a vacancy"}, game ${game + 1}, from ${from} to ${to || "a blank"}`];
    }),
  );
  if (corrections.length > 0) return [say`corrected the scores of ${team}: ${listed(corrections, "; ", 3)}`];
  const bowled = now.lines.some(({ games }) => games.some(wasOnApproach));
  if (was.version !== now.version && bowled) return [say`entered the scores of ${team}`];
  const lineupOf = ({ lines, partners }: Side): unknown => [
    partners,
    lines.map(({ bowlerId, slot, date, picks }) => [bowlerId, slot, date, picks]),
  ];
  const isAsItWas = was.version === now.version && isSame(lineupOf(was), lineupOf(now));
  return isAsItWas ? [] : [say`changed the lineup of ${team}`];
}

function rulingDeeds(before: Season, after: Season): Sentence[] {
  const adjustments = changed(before.adjustments, after.adjustments, idOf).map(([was, now]) => {
    const { week, teamId, points, reason } = (now ?? was)!;
    const ruling = `the points of ${nameOfTeam(before, teamId)} by ${printPoints(points)} in week ${week} (${reason})`;
    return now ? say`adjusted ${ruling}` : say`took back the adjustment of ${ruling}`;
  });
  const rollOffs = changed(before.rollOffs, after.rollOffs, ({ week, scope }) => `${week} ${scope}`).map(
    ([was, now]) => {
      if (!now) return say`took back the roll-off after week ${was!.week}`;
      return say`recorded a roll-off after week ${now.week}, won by ${nameOfTeam(after, now.teamIds[0]!)}`;
    },
  );
  const overrides = changed(before.overrides, after.overrides, ({ week, bowlerId }) => `${week} ${bowlerId}`).map(
    ([was, now]) => {
      const { week, bowlerId } = (now ?? was)!;
      if (!now) return say`took back the figures set for ${{ bowlerId }} in week ${week}`;
      const figures = [
        now.average !== null && `average ${now.average}`,
        now.handicap !== null && `handicap ${now.handicap}`,
      ];
      return say`gave ${{ bowlerId }} ${figures.filter(Boolean).join(" and ")} in week ${week}`;
    },
  );
  return [...adjustments, ...rollOffs, ...overrides];
}
