import type { VNode } from "preact";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { gameNumbers, gameText, placesOf, podiumOf } from "../shared/sheet/result.js";
import { Fit } from "../shared/ui/tv/fit.js";

/** With the podium, these make a full lane. */
const MOST_OTHERS = 9;
const MOST_GAMES_LISTED = 6;

export function Podium({ sheet }: { sheet: Sheet }): VNode {
  const { steps, others } = podiumOf(sheet);
  const places = placesOf(sheet);
  const games = gameNumbers(sheet).length;

  function gamesOn(place: number): string {
    const [only, ...tied] = places.filter((one) => one.place === place);
    if (!only || tied.length > 0 || games === 1 || games > MOST_GAMES_LISTED) return "";
    return only.line.games.map(gameText).filter(Boolean).join(" · ");
  }

  return (
    <div class={others.length > 0 ? "podium crowded" : "podium"}>
      <div class="steps">
        {steps.map(({ place, series, names }) => (
          <div key={place} class={`step place-${place}`} role="group" aria-label={`Place ${place}`}>
            <Fit class="step-names" text={names} />
            <div class="step-block">
              {places.length > 1 && <span class="medal">{place}</span>}
              <b>{series}</b>
              <Fit class="step-games" text={gamesOn(place)} />
            </div>
          </div>
        ))}
      </div>
      {others.length > 0 && (
        <div class="others">
          {others.slice(0, MOST_OTHERS).map(({ line, place, series }) => (
            <div key={line.id}>
              <span class="muted">{place}</span>
              <Fit text={line.name} />
              <b>{series}</b>
            </div>
          ))}
          {others.length > MOST_OTHERS && (
            <Fit class="muted" text={`${others.length - MOST_OTHERS} more on the score sheet`} />
          )}
        </div>
      )}
    </div>
  );
}
