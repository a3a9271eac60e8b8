// A whole league's teams and bowlers.
import { repeated } from "../../../competition/lists.js";
import type { Member, Team } from "../../../league/season/season.js";
import { shortNameOf } from "../../../protocol/bowlers/short-name.js";
import type { Draft } from "../merge/draft.js";
import { identify } from "../read/bowlers.js";
import type { Directory } from "../read/directory.js";
import { quoted, refuseFile, type Place } from "../read/findings.js";
import type { Records } from "./records.js";

/** Finds the teams and bowlers that the other tabs name. */
export class Cast {
  readonly teamIds = new Map<string, string>();
  /** By the id that the file has, or with none by the name. */
  readonly bowlerIds = new Map<string, string>();

  /** As the Bowlers tab has them, by the same keys. */
  readonly names = new Map<string, string>();

  constructor(private readonly weeks: number) {}

  team(name: string, at: Place): string {
    return this.teamIds.get(name.toLowerCase()) ?? refuseFile(at, `${quoted(name)} is not on the Teams tab.`);
  }

  teamOrNone(name: string | null | undefined, at: Place): string | null {
    return name ? this.team(name, at) : null;
  }

  bowler(key: string, at: Place): string {
    return this.bowlerIds.get(key) ?? refuseFile(at, `${quoted(key)} is not on the Bowlers tab. Give the bowler's id.`);
  }

  /** A name that was typed over another, with the old id still beside it, would give the games to the wrong bowler. */
  named(name: string, id: string | undefined, at: Place): string {
    const own = this.names.get(id ?? name) ?? name;
    if (own !== name) refuseFile(at, `That id is ${quoted(own)}'s, and not ${quoted(name)}'s.`);
    return this.bowler(id ?? name, at);
  }

  week(week: number, at: Place): number {
    return week <= this.weeks ? week : refuseFile(at, `Week ${week} is not on the Weeks tab.`);
  }
}

export function teamsOf(rows: Records["Teams"], cast: Cast, draft: Draft): Team[] {
  const ids = rows.map(() => draft.newId("team"));
  const staying = rows.filter((row) => row["withdrawn from"] === undefined);
  for (const column of ["number", "place"] as const) {
    const twice = repeated(staying.flatMap((row) => row[column]?.toString() ?? []));
    if (twice) refuseFile({ sheet: "Teams", row: null, column }, `Two teams have ${twice}.`);
  }
  const own = rows.find((row) => [row.replaces, row["points from"]].includes(row.team));
  if (own) refuseFile(own.at, "A team cannot take over from itself.");
  rows.forEach(({ team }, index) => cast.teamIds.set(team.toLowerCase(), ids[index]!));
  return rows.map(({ team: name, number, place, division, carried, at, ...row }, index) => ({
    id: ids[index]!,
    ...{ name, number, place: place ?? null, carried: carried ?? null, ...(division && { division }) },
    fromWeek: row["from week"],
    withdrawnFrom: row["withdrawn from"] ?? null,
    weeksAway: row["weeks away"],
    replaces: cast.teamOrNone(row.replaces, at),
    pointsFrom: cast.teamOrNone(row["points from"], at),
  }));
}

export async function membersOf(
  rows: Records["Bowlers"],
  cast: Cast,
  directory: Directory,
  draft: Draft,
): Promise<Member[]> {
  const mentions = rows.map(({ at, bowler, team = null, ...row }) => {
    const memberNumber = row["member number"];
    const name = row["full name"] ?? bowler;
    return { row: { place: () => at }, name, team, id: row["bowler id"], isSureOfId: true, memberNumber };
  });
  const bowlerOf = await identify(mentions, directory, draft.intake);
  const rowOf = new Map<string, number | null>();
  return rows.map(({ at, bowler: written, team, position, group = null, email = null, ...row }, index) => {
    const { id, name, isNew, isInDoubt } = bowlerOf.get(mentions[index]!)!;
    if (rowOf.has(id)) {
      draft.intake.offerSomebodyElse({ id, name: written }, team ?? null);
      refuseFile(
        at,
        `This and row ${rowOf.get(id)} are one bowler here. Say that ${quoted(written)} is somebody else.`,
      );
    }
    rowOf.set(id, at.row);
    cast.bowlerIds.set(row["bowler id"] ?? written, id);
    cast.names.set(row["bowler id"] ?? written, written);
    // An old workbook must not put back what has been changed since.
    const known = directory.records.get(id);
    const memberNumber = known?.memberNumber == null ? (row["member number"] ?? null) : null;
    const details = { id, memberNumber, email: known?.email == null ? email : null };
    if ((details.memberNumber || details.email) && (isNew || !isInDoubt)) draft.details.push(details);
    const fullName = row["full name"];
    if (isNew && fullName) draft.fullNames.set(id, fullName);
    const newName = fullName ? shortNameOf(fullName) : written;

    const latest = team || row["from week"] ? [[row["from week"] ?? 1, team ?? null, position ?? index] as const] : [];
    const spells = [...row["earlier teams"], ...latest].map(([fromWeek, own, place]) => {
      return { fromWeek, teamId: cast.teamOrNone(own, at), position: place };
    });
    const carried = { carriedPins: row["carried pins"] ?? 0, carriedGames: row["carried games"] ?? 0 };
    return {
      id,
      name: isNew ? newName : name,
      enteringAverage: row["entering average"] ?? null,
      ...carried,
      group,
      spells,
    };
  });
}
