import type { VNode } from "preact";
import type { Sheet } from "../../../protocol/sheets/sheet.js";
import { recapOf } from "./recap-rows.js";
import { RecapTable } from "./recap-table.js";
import { podiumOf, verdictOf } from "./result.js";
import "./outcome.css";

/** Who won a sheet that is over, on a phone or on paper: a match's or a squad's recap, or a party's podium. */
export function Outcome({ sheet }: { sheet: Sheet }): VNode {
  return (
    <section class="panel outcome" aria-label="Result">
      <h2>{verdictOf(sheet)}</h2>
      {sheet.match || sheet.tournament ? (
        <div class="recap-tables">
          {recapOf(sheet).map((side, index) => (
            <RecapTable side={side} number={index + 1} />
          ))}
        </div>
      ) : (
        sheet.lines.length > 1 && <Podium sheet={sheet} />
      )}
    </section>
  );
}

function Podium({ sheet }: { sheet: Sheet }): VNode {
  const { steps, others } = podiumOf(sheet);
  return (
    <>
      <ol class="podium-steps">
        {steps.map(({ place, names, series }) => (
          <li key={place} class={`place-${place}`}>
            <bdi>{names}</bdi>{" "}
            <span>
              <small>{["1st", "2nd", "3rd"][place - 1]}</small> <b>{series}</b>
            </span>
          </li>
        ))}
      </ol>
      {others.length > 0 && (
        <ol class="podium-others">
          {others.map(({ line, place, series }) => (
            <li key={line.id}>
              <span class="muted">{place}</span> <bdi>{line.name}</bdi> <b>{series}</b>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
