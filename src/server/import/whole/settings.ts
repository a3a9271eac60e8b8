// A whole league's settings, rules and weeks.
import { resolveRules } from "../../../league/season/resolve-rules.js";
import { newSeason, type Season } from "../../../league/season/season.js";
import { GivenRules } from "../../../protocol/leagues/rules.js";
import { WORKBOOK_MARK, WORKBOOK_VERSION } from "../../export/whole-league.js";
import { checked } from "../../platform/http/malformed.js";
import { refuseFile, wholeFile } from "../read/findings.js";
import type { Intake } from "../read/intake.js";
import type { Records } from "./records.js";
import { Settings, valueIn } from "./tabs.js";

/** Runs a check of a whole tab, and turns its refusal into the file's. */
export function inTab<T>({ findings }: Intake, sheet: string | null, check: () => T): T {
  const result = findings.at({ ...wholeFile, sheet }, check);
  findings.refuseIfAny();
  return result!;
}

function rulesOf(rows: Records["Rules"]): GivenRules {
  const given = new Map<string, unknown>();
  for (const { rule, value } of rows) {
    const [name = "", part] = rule.split(".");
    given.set(name, part ? { ...(given.get(name) as object), [part]: valueIn(value) } : valueIn(value));
  }
  return checked(GivenRules, Object.fromEntries(given));
}

export function bareSeason({ League, Rules, Weeks }: Records, intake: Intake): Season {
  const cells = Object.fromEntries(League.map(({ setting, value }) => [setting, value]));
  if (Number(cells[WORKBOOK_MARK]) > WORKBOOK_VERSION) {
    refuseFile(wholeFile, "The workbook is from a newer version of Pindeck. Upgrade Pindeck, then import it.");
  }
  const given = inTab(intake, "League", () => checked(Settings.strict(), cells));
  const format = { discipline: given.discipline, teamSize: given["team size"], gamesPerMatch: given.games };
  const { name, locked, places, holidays, officers = "", certification = "", note = "" } = given;
  const doubleHeaders = given["double-headers"].length > 0 ? { doubleHeaders: given["double-headers"] } : {};
  const weeks = Weeks.map(({ week, date, kind, discipline, at }, index) => {
    if (week !== index + 1) refuseFile(at, `Week ${index + 1} belongs here. The weeks go in order, from 1.`);
    const positionRound = kind === "position round";
    return {
      number: week,
      date,
      positionRound,
      ...(kind && !positionRound && { kind }),
      ...(discipline && { discipline }),
    };
  });
  return newSeason({
    ...format,
    ...{ name, locked, places, officers, certification, note, weeks },
    rules: inTab(intake, "Rules", () => resolveRules(rulesOf(Rules), format)),
    startTime: given["start time"] ?? null,
    firstLane: given["first lane"],
    firstWeek: given["first week"],
    calendar: { firstNight: given["first night"], everyWeeks: given["every weeks"], holidays, ...doubleHeaders },
  });
}
