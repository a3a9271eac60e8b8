// Shows how each of a file's sheets was understood, and takes the secretary's word where that is wrong or lacking.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ImportChoices, SheetChoices, SheetView } from "../../../../protocol/files/choices.js";
import { fieldsOf, type FileKind } from "../../../../protocol/files/columns.js";
import type { League } from "../../../../protocol/leagues/league.js";
import { CheckField, Field, numbered, SelectField, type Choice } from "../../../shared/ui/forms/fields.js";
import { Grid } from "./grid.js";

/** What a file is read as. */
export interface Into {
  kind: FileKind;
  /** Of a match or a stage. */
  games: number;
  /** Left out for a tournament, whose files take nothing from outside their columns. */
  league?: League;
}

interface SheetsProps extends Into {
  sheets: SheetView[];
  choices: ImportChoices;
  onChange: (choices: ImportChoices) => void;
}

interface SupplyProps {
  supply: SheetView["supplied"][number];
  league: League;
  own: SheetChoices;
  onChange: (choices: SheetChoices) => void;
}

const SOURCES: Record<string, string> = {
  tab: "From the tab’s name.",
  rows: "From the rows that name it.",
  roster: "Each bowler’s own, from the roster.",
};

function Supply({ supply: { what, value, from }, league, own, onChange }: SupplyProps): JSX.Element {
  const hint = from === null ? "The file does not say." : SOURCES[from];
  if (what === "week") {
    const found = Number(value) || 0;
    const unsaid: Choice<number>[] = found ? [] : [[0, value ?? (from ? "As in the file" : "Choose…")]];
    return (
      <SelectField
        label="Week"
        name="week"
        hint={hint}
        value={own.week ?? found}
        choices={[...unsaid, ...numbered(league.weeks, (week) => `Week ${week}`)]}
        onChange={(week) => onChange({ week: week || undefined })}
      />
    );
  }
  const known =
    what === "team" ? league.teams : [...league.teams.flatMap(({ bowlers }) => bowlers), ...league.substitutes];
  return (
    <Field label={what === "team" ? "Team" : "Bowler"} name={what} hint={hint}>
      {(wiring) => (
        <>
          <input
            {...wiring}
            list={`known-${what}`}
            autocomplete="off"
            maxLength={60}
            defaultValue={own[what] ?? value ?? ""}
            onChange={({ currentTarget }) => onChange({ [what]: currentTarget.value.trim() || undefined })}
          />
          <datalist id={`known-${what}`}>
            {known.map(({ name }) => (
              <option value={name} />
            ))}
          </datalist>
        </>
      )}
    </Field>
  );
}

const needsMore = ({ read, supplied }: SheetView): boolean => read && supplied.some(({ from }) => from === null);

const titleOf = (sheet: SheetView): string =>
  sheet.name + (sheet.read ? (needsMore(sheet) ? " (needs more)" : "") : " (left out)");

export function Sheets({ kind, games, league, sheets, choices, onChange }: SheetsProps): JSX.Element | null {
  const [picked, setPicked] = useState<string>();
  const sheet =
    sheets.find(({ name }) => name === picked) ??
    sheets.find(needsMore) ??
    sheets.find(({ read }) => read) ??
    sheets[0];
  if (!sheet) return null;
  const { name, read, headingRow, supplied, rows } = sheet;
  const own = choices.sheets?.[name] ?? {};

  function chooseForSheet(more: SheetChoices): void {
    setPicked(name);
    onChange({ ...choices, sheets: { ...choices.sheets, [name]: { ...own, ...more } } });
  }
  const tabs: Choice<ImportChoices["tabs"]>[] = [
    [undefined, "As they seem"],
    ...supplied.map(({ what }): Choice<typeof what> => [what, `The ${what} on each`]),
    ["none", "Nothing"],
  ];

  return (
    <div class="stack">
      <div class="field-row">
        {sheets.length > 1 && (
          <SelectField
            label="Tab"
            name="tab"
            value={name}
            choices={sheets.map((one) => [one.name, titleOf(one)])}
            onChange={setPicked}
          />
        )}
        <SelectField
          label="Headings"
          name="headingRow"
          value={headingRow}
          choices={[...rows.map(({ number }): Choice<number> => [number, `In row ${number}`]), [0, "There are none"]]}
          onChange={(row) => chooseForSheet({ headingRow: row })}
        />
        {league &&
          supplied.map((supply) => (
            <Supply
              key={`${name} ${supply.what} ${supply.value}`}
              {...{ supply, league, own }}
              onChange={chooseForSheet}
            />
          ))}
        {sheets.length > 1 && supplied.length > 0 && (
          <SelectField
            label="The tabs’ names give"
            name="tabs"
            value={choices.tabs}
            choices={tabs}
            onChange={(what) => onChange({ ...choices, tabs: what })}
          />
        )}
      </div>
      {sheets.length > 1 && (
        <CheckField
          label="Read this tab"
          name="read"
          value={own.read ?? read}
          onChange={(now) => chooseForSheet({ read: now })}
        />
      )}
      <Grid
        sheet={sheet}
        fields={fieldsOf(kind, games)}
        // A heading means the same on every tab, but a letter does not.
        onUse={({ key }, use) =>
          key.startsWith("$")
            ? chooseForSheet({ columns: { ...own.columns, [key]: use } })
            : onChange({ ...choices, columns: { ...choices.columns, [key]: use } })
        }
        onWeek={({ letter }, week) => chooseForSheet({ weeks: { ...own.weeks, [`$${letter}`]: week } })}
      />
    </div>
  );
}
