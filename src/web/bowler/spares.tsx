import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Spares, StudyFigures } from "../../protocol/bowlers/study.js";
import { counted } from "../../protocol/sport.js";
import { PinDeck } from "../shared/sheet/pin-deck.js";
import { RateCell } from "./rate-cell.js";
import { useShortened } from "./use-shortened.js";

const FEW = 6;
const KINDS = [
  ["spares", "All spares"],
  ["singlePins", "Single pins"],
  ["splits", "Splits"],
] as const;

const missesOf = ({ made, chances }: Spares["leaves"][number]): number => chances - made;

export function SpareShooting({ figures, spares }: { figures: StudyFigures; spares: Spares }): VNode | null {
  const { peers, gamesPinByPin } = spares;
  const [byMisses, setByMisses] = useState(false);
  const sorted = byMisses ? [...spares.leaves].sort((a, b) => missesOf(b) - missesOf(a)) : spares.leaves;
  const [leaves, showAll] = useShortened(sorted, FEW, "spares");
  if (figures.spares.chances === 0 || (leaves.length === 0 && !peers)) return null;
  return (
    <section class="panel">
      <h2>Spare by spare</h2>
      {leaves.length > 1 && (
        <div class="row">
          <button type="button" aria-pressed={!byMisses} onClick={() => setByMisses(false)}>
            Most often left
          </button>
          <button type="button" aria-pressed={byMisses} onClick={() => setByMisses(true)}>
            Missed most
          </button>
        </div>
      )}
      <table>
        <thead>
          <tr>
            <th>Spare</th>
            <th class="number">Made</th>
            {peers && <th class="number">Others</th>}
          </tr>
        </thead>
        <tbody>
          {peers &&
            KINDS.filter(([kind]) => figures[kind].chances > 0).map(([kind, words]) => (
              <tr>
                <th scope="row">{words}</th>
                <RateCell rate={figures[kind]} />
                <RateCell rate={peers[kind]} />
              </tr>
            ))}
          {leaves.map((leave) => (
            <tr key={leave.pins.join()}>
              <th scope="row">
                <div class="leave">
                  <PinDeck discipline={figures.discipline} standing={leave.pins} />
                  <span>
                    {leave.pins.join("-")} {leave.split && <small>Split</small>}
                  </span>
                </div>
              </th>
              <RateCell rate={leave} />
              {peers && <RateCell rate={leave.peers} />}
            </tr>
          ))}
        </tbody>
      </table>
      {showAll}
      <p class="muted">
        {gamesPinByPin > 0
          ? `The leaves are from ${counted(gamesPinByPin, "game")} entered pin by pin. `
          : "Leaves are listed once balls are entered pin by pin. "}
        {peers
          ? `Others are ${counted(peers.bowlers, "bowler")} here with an average of ${peers.from} to ${peers.to}, over ${counted(peers.games, "game")}.`
          : "Nobody else here with about this average has enough games with balls to compare."}
      </p>
    </section>
  );
}
