// All that differs between the pots of a league's week and those of a tournament's squad.
import { weekOf, type Figures } from "../../league/results/figures.js";
import { sharesALine } from "../../league/season/rules.js";
import { isOnLanes } from "../../league/season/season.js";
import type { Merges } from "../../money/merged.js";
import type { Sheet } from "../../play/sheet.js";
import type { Field } from "../../pots/field.js";
import { fieldOfWeek } from "../../pots/league-night.js";
import { fieldOfSquad, unfitnessOf } from "../../pots/squad.js";
import { refuse } from "../../scoring/refusal.js";
import { entriesIn } from "../../tournament/lanes/squads.js";
import type { Results } from "../../tournament/results/results.js";
import { hasGameInPlay, personOf, squadOf, stageOf } from "../../tournament/tournament.js";
import { keptRecordsOf } from "../bowlers/bowlers.js";
import { sheetsInPlay } from "../leagues/live/progress.js";
import { checkUnlocked as checkSeasonUnlocked } from "../leagues/save.js";
import { lockLeague, readLeague } from "../leagues/store/seasons.js";
import { loadOutsiders } from "../money/outsiders.js";
import type { Work } from "../platform/commands/command.js";
import type { Reader } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { sheetsOfTournament } from "../tournaments/live.js";
import { potOwnerOf } from "../tournaments/pots.js";
import { lockTournament, readTournament } from "../tournaments/store/load.js";
import { checkUnlocked as checkTournamentUnlocked } from "../tournaments/store/save.js";
import { isWeek, PLACE_COLUMNS, type Place, type PlaceColumns, type SquadPlace, type WeekPlace } from "./place.js";

/** What has become of the bowlers whom pots name, and who are not in the field. */
interface Outsiders {
  merges: Merges;
  names: Map<string, string>;
  stamp: string;
}

/** A place, as its league or tournament now has it. */
export interface Host {
  place: Place;
  /** The same object until the league or the tournament changes. */
  source: Figures | Results;
  /** The league's or the tournament's. */
  name: string;
  /** As "Week 3", or the squad's name. */
  title: string;
  checkUnlocked(): void;
  checkTakesPots(): void;
  isOnLanes(): boolean;
  outsiders(db: Reader, ids: Set<string>): Promise<Outsiders>;
  field(sheets: Sheet[], others: Map<string, string>): Field;
  /** The last place like it that had pots. */
  lastTime(db: Reader): Promise<PlaceColumns | null>;
}

function weekHost(figures: Figures, place: WeekPlace): Host {
  const { season } = figures;
  const { week } = place;
  return {
    place,
    source: figures,
    name: season.name,
    title: `Week ${week}`,
    checkUnlocked: () => checkSeasonUnlocked(season),
    checkTakesPots() {
      weekOf(season, week);
      if (sharesALine(season.rules))
        refuse("bad_pot", "In this league a team bowls one line, so nobody has a score of their own for a pot.");
    },
    isOnLanes: () => figures.lookup.matches(week).some(isOnLanes),
    outsiders: (db, ids) => loadOutsiders(db, figures, ids),
    field: (sheets, others) => fieldOfWeek(figures, week, sheets, others),
    lastTime: (db) =>
      db.pot.findFirst({
        where: { ownerId: season.id, round: { lt: week } },
        select: PLACE_COLUMNS,
        orderBy: { round: "desc" },
      }),
  };
}

function squadHost(results: Results, place: SquadPlace): Host {
  const { tournament } = results;
  const squad = squadOf(tournament, place.squadId);
  return {
    place,
    source: results,
    name: tournament.setup.name,
    title: squad.name,
    checkUnlocked: () => checkTournamentUnlocked(tournament),
    checkTakesPots() {
      const unfitness = unfitnessOf(stageOf(tournament, squad.eventId, squad.stage));
      if (unfitness) refuse("bad_pot", unfitness);
    },
    isOnLanes: () => entriesIn(results, squad).some(hasGameInPlay),
    async outsiders(db, ids) {
      const strangers = [...ids].filter((id) => !tournament.people.has(id));
      const found = await keptRecordsOf(db, strangers);
      const people = [...ids].map((id) => ({ id, kept: found.get(id) ?? personOf(tournament, id) }));
      return {
        merges: new Map(people.filter(({ id, kept }) => kept.id !== id).map(({ id, kept }) => [id, kept.id])),
        names: new Map(people.map(({ kept }) => [kept.id, kept.name])),
        stamp: JSON.stringify([...found]),
      };
    },
    field: (sheets, others) => fieldOfSquad(results, squad, sheets, others),
    lastTime(db) {
      const owners = Object.values(tournament.squads)
        .filter((other) => other !== squad && other.eventId === squad.eventId && other.stage === squad.stage)
        .map(({ id }) => potOwnerOf(tournament.id, id));
      return db.pot.findFirst({
        where: { ownerId: { in: owners } },
        select: PLACE_COLUMNS,
        orderBy: { createdAt: "desc" },
      });
    },
  };
}

/** Not for use inside a command. */
export async function readHost(house: House, place: Place): Promise<Host> {
  if (isWeek(place)) return weekHost(await readLeague(house, place.leagueId), place);
  return squadHost(await readTournament(house, place.tournamentId), place);
}

export async function lockHost(work: Work, place: Place): Promise<Host> {
  if (isWeek(place)) return weekHost(await lockLeague(work, place.leagueId), place);
  return squadHost(await lockTournament(work, place.tournamentId), place);
}

export async function sheetsAtPlace(house: House, place: Place): Promise<Sheet[]> {
  if (isWeek(place)) return sheetsInPlay(house, place.leagueId);
  const sheets = await sheetsOfTournament(house, place.tournamentId);
  return sheets.filter(({ billing }) => billing?.squadId === place.squadId);
}
