import type { JSX } from "preact";
import type { PotsNight } from "../../../../protocol/pots/views.js";
import type { Stall } from "./stall.js";

export function StandingsPage({ stall: { place, printPath }, night }: { stall: Stall; night: PotsNight }): JSX.Element {
  const { lists, pots } = night;
  return (
    <>
      <div class="buttons">
        {pots.some(({ kind }) => kind === "brackets") && (
          <>
            <a class="button" href={printPath("alive")}>
              Print the alive list
            </a>
            <a class="button" href={printPath("brackets")}>
              Print the brackets
            </a>
          </>
        )}
        {"leagueId" in place && (
          <a class="button" href={`/pots/${place.leagueId}`}>
            Show on a TV
          </a>
        )}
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
