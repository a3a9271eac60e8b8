import type { JSX } from "preact";
import type { PotsNight } from "../../../../protocol/pots/views.js";
import type { Office } from "../office.js";

export function StandingsPage({ office: { id }, night }: { office: Office; night: PotsNight }): JSX.Element {
  const { week, lists, pots } = night;
  return (
    <>
      <div class="buttons">
        {pots.some(({ kind }) => kind === "brackets") && (
          <>
            <a class="button" href={`/print/leagues/${id}/pots/alive?week=${week}`}>
              Print the alive list
            </a>
            <a class="button" href={`/print/leagues/${id}/pots/brackets?week=${week}`}>
              Print the brackets
            </a>
          </>
        )}
        <a class="button" href={`/pots/${id}`}>
          Show on a TV
        </a>
      </div>
      {lists.length === 0 && <p class="muted">No pot is in play.</p>}
      <div class="pot-cards">
        {lists.map(({ potId, pot, title, rows }) => (
          <section key={potId + title} class="panel pot-list">
            <h3>
              <bdi>{pot}</bdi> <span class="muted">{title}</span>
            </h3>
            <table class="sum">
              <tbody>
                {rows.map(({ place, name, figure, out }, index) => (
                  <tr key={index} class={out ? "muted" : undefined}>
                    <th scope="row">
                      {place && `${place}. `}
                      <bdi>{name}</bdi>
                    </th>
                    <td class="number">{figure}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        ))}
      </div>
    </>
  );
}
