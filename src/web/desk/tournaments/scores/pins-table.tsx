import type { JSX } from "preact";
import type { Entry } from "../../../../protocol/tournaments/views.js";
import { numbered, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { PAGE, Pager } from "../../pager.js";
import { found, useFilter, within } from "../finding.js";
import { fieldOf, startOf } from "../office.js";
import { squadsWithLanes } from "../squads/lane-form.js";
import { ScoreRows, ScoresForm, type Sheet } from "./score-rows.js";

/** A stage of pins, in the order of its printed sheets: by squad and lane. */
export function PinsTable({ sheet }: { sheet: Sheet }): JSX.Element {
  const { office, stage, typing } = sheet;
  const { draft, field, asked, setOffset } = useFilter({ search: "", squadId: "", game: 0 });
  const squads = squadsWithLanes(office, stage);
  const allGames = numbered(office.event.progress[stage - 1]!.games, (game) => `Game ${game}`);
  const games = draft.game ? [draft.game] : allGames.map(([game]) => game);

  const squadOrder = new Map(squads.map(({ id }, index) => [id, index]));
  const squadOf = (entry: Entry): number => squadOrder.get(startOf(entry, stage)?.squadId ?? "") ?? squads.length;
  const laneOf = (entry: Entry): number => startOf(entry, stage)?.lane ?? 0;
  const scoresOf = (entry: Entry): Entry["scores"] => entry.scores.filter((score) => score.stage === stage);
  const listed = found(fieldOf(office, stage), draft.search)
    .filter((entry) => !draft.squadId || startOf(entry, stage)?.squadId === draft.squadId)
    .filter((entry) => !entry.withdrawn || scoresOf(entry).length > 0)
    .sort((a, b) => squadOf(a) - squadOf(b) || laneOf(a) - laneOf(b));
  const offset = within(asked, listed.length);
  const noteOf = (entry: Entry): string =>
    [squads.length > 1 && squads[squadOf(entry)]?.name, laneOf(entry) > 0 && `Lane ${laneOf(entry)}`]
      .filter(Boolean)
      .join(" · ");

  return (
    <>
      <div class="field-row narrow">
        <TextField label="Name or number" type="search" {...field("search")} optional />
        {squads.length > 1 && (
          <SelectField
            label="Squad"
            {...field("squadId")}
            choices={[["", "All"], ...squads.map(({ id, name }) => [id, name] as const)]}
          />
        )}
        <SelectField label="Games" {...field("game")} choices={[[0, "All"], ...allGames]} />
      </div>
      <ScoresForm typing={typing} class="stage-scores">
        <table class="recap-table">
          <thead>
            <tr>
              <th>Entry</th>
              {games.map((game) => (
                <th key={game} class="number">
                  {game}
                </th>
              ))}
              <th class="number">Scratch</th>
            </tr>
          </thead>
          {listed.slice(offset, offset + PAGE).map((entry) => (
            <ScoreRows key={entry.id} sheet={sheet} entry={entry} games={games} note={noteOf(entry)}>
              {scoresOf(entry).reduce((sum, { pins }) => sum + (pins ?? 0), 0) || ""}
            </ScoreRows>
          ))}
        </table>
      </ScoresForm>
      <Pager offset={offset} hasNext={listed.length > offset + PAGE} count={listed.length} onChange={setOffset} />
    </>
  );
}
