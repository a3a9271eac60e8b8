// How the season ends: its ties, its play-offs so far, and its champion.
import { playKnockout, roundTitle, type Knockout, type KnockoutFormat } from "../../competition/knockout.js";
import { finishingOrder } from "../results/deciders.js";
import type { Figures } from "../results/figures.js";
import { titleOf } from "../schedule/pairing.js";
import { divisionsOf, kindOfMatch, lastCountingWeek } from "../season/occasions.js";
import type { Match } from "../season/season.js";
import { fieldOf, isOverAt, partEndsOf, tiesOf, unknownRacesOf } from "./field.js";

interface Named {
  teamId: string;
  team: string;
}

export interface PlayOffs {
  /** Null in a league that has none. */
  format: KnockoutFormat | null;
  /** Whether the seeds are fixed, as they are once the first round is paired. */
  seeded: boolean;
  /** Whether every week that counts in the standings is finished. */
  seasonOver: boolean;
  seeds: (Named & { reason: string })[];
  ties: { week: number; title: string; teams: Named[] }[];
  meetings: {
    round: number;
    title: string;
    /** Null for a team that has yet to come through. */
    sides: ((Named & { seed: number; points: number | null; pins: number | null }) | null)[];
    matchId: string | null;
    week: number | null;
    winnerId: string | null;
    /** It finished level on points and pins, and waits for a roll-off. */
    level: boolean;
  }[];
  champion: Named | null;
  /** What no longer follows from the results, since a correction. */
  flags: string[];
}

const playOffMatches = ({ season, lookup }: Figures): Match[] =>
  season.matches.filter((match) => kindOfMatch(season, match) === "play-off" && lookup.sides(match).length > 0);

export function matchBetween(figures: Figures, teamIds: (string | undefined)[]): Match | undefined {
  return playOffMatches(figures).find(({ sides }) => teamIds.every((id) => sides.some(({ teamId }) => teamId === id)));
}

/** The seeds that the play-offs began with, if they have. */
export function drawnOf(figures: Figures): { format: KnockoutFormat; teamIds: string[] } | undefined {
  const stake = playOffMatches(figures)[0]?.stake;
  return stake?.kind === "play-off" ? stake : undefined;
}

export function knockoutOf(figures: Figures, format: KnockoutFormat, teamIds: string[]): Knockout<string> {
  return playKnockout(format, teamIds, (better, worse) => {
    const both = [better, worse];
    const match = matchBetween(figures, both);
    if (!match) return undefined;
    const result = figures.match(match.id);
    const rollOff = figures.season.rollOffs.find(({ week }) => week === match.week && result.status === "finished");
    return finishingOrder(figures.season, [result])?.[0] ?? rollOff?.teamIds.find((id) => both.includes(id));
  });
}

/** With no play-offs the champion is first in the one table, or has won every part, or else the season's roll-off. */
function championOfTable(figures: Figures): string | undefined {
  const { season } = figures;
  if (partEndsOf(season).length === 1) {
    const [first] = figures.standings(lastCountingWeek(season)).teams;
    return first?.tied ? undefined : first?.id;
  }
  const [only, ...others] = fieldOf(figures);
  if (others.length === 0 && unknownRacesOf(figures).length === 0) return only?.teamId;
  return season.rollOffs.findLast(({ scope }) => scope === "season")?.teamIds[0];
}

/** What keeps the rules from giving the right seeds. */
function doubtsOf(figures: Figures): string[] {
  const { season } = figures;
  const outside = season.teams.filter(({ division, withdrawnFrom }) => !division && withdrawnFrom === null);
  return [
    ...unknownRacesOf(figures).map((title) => `Who won ${title} is not known here, so the seeds must be set by hand.`),
    ...(divisionsOf(season).length > 0 ? outside : []).map(
      ({ name }) => `${name} is in no division, so it can only be a wild card.`,
    ),
  ];
}

export function playOffsOf(figures: Figures): PlayOffs {
  const { season, lookup } = figures;
  const named = (teamId: string): Named => ({ teamId, team: lookup.teamName(teamId) });
  const drawn = drawnOf(figures);
  const format = drawn?.format ?? season.rules.playOffs?.format ?? null;
  const field = format ? fieldOf(figures) : [];
  const teamIds = drawn?.teamIds ?? field.map(({ teamId }) => teamId);
  const knockout = knockoutOf(figures, format ?? "bracket", teamIds);
  const ties = tiesOf(figures);
  const seasonOver = isOverAt(figures, lastCountingWeek(season));
  const isDecided =
    drawn !== undefined || (seasonOver && ties.length === 0 && !(format && unknownRacesOf(figures).length > 0));
  const champion = isDecided ? (format ? knockout.champion : championOfTable(figures)) : undefined;

  const meetings = knockout.meetings.map(({ round, entries, winner }) => {
    const match = matchBetween(figures, entries);
    const result = match && figures.match(match.id);
    const sides = entries.map((id) => {
      if (id === undefined) return null;
      const side = result?.sides.find(
        ({ teamId, games }) => teamId === id && games.some(({ points }) => points !== null),
      );
      return {
        ...named(id),
        seed: teamIds.indexOf(id) + 1,
        points: side?.points ?? null,
        pins: side?.series.total ?? null,
      };
    });
    const level = result?.status === "finished" && winner === undefined;
    const title = roundTitle(round, knockout.rounds);
    return {
      round,
      title,
      sides,
      matchId: match?.id ?? null,
      week: match?.week ?? null,
      winnerId: winner ?? null,
      level,
    };
  });

  const flags = playOffMatches(figures)
    .filter(({ id }) => !meetings.some(({ matchId }) => matchId === id))
    .map((match) => `${titleOf(season, match)} in week ${match.week} no longer follows from the earlier results.`);
  if (drawn && season.rules.playOffs && teamIds.join() !== field.map(({ teamId }) => teamId).join()) {
    const now = field.map(({ teamId }) => lookup.teamName(teamId)).join(", ");
    flags.unshift(`The seeds stand as they were paired. By the standings they would be ${now}.`);
  }
  if (format && !drawn) flags.push(...doubtsOf(figures));
  return {
    format,
    seeded: drawn !== undefined,
    seasonOver,
    seeds: teamIds.map((id) => ({
      ...named(id),
      reason: field.find(({ teamId }) => teamId === id)?.reason ?? "As paired",
    })),
    ties: ties.map(({ week, title, teamIds: ids }) => ({ week, title, teams: ids.map(named) })),
    meetings,
    champion: champion === undefined ? null : named(champion),
    flags,
  };
}

/** Cheap to ask all season, since nobody is champion before the last week that counts. */
export function championOf(figures: Figures): Named | null {
  return figures.latestWeek < lastCountingWeek(figures.season) ? null : playOffsOf(figures).champion;
}
