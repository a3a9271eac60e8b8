import type { VNode } from "preact";
import type { GameFilter } from "../../protocol/bowlers/game-filter.js";
import { addressOf } from "../../protocol/request.js";

export function Download({ id, query }: { id: string; query: GameFilter }): VNode {
  const address = (format: string): string =>
    addressOf("GET /bowlers/{id}/export/games.{format}", { id, format, query });
  return (
    <div class="row">
      <span class="muted">Download these games</span>
      <a class="button" href={address("xlsx")} aria-label="Download these games for Excel" download>
        Excel
      </a>
      <a class="button" href={address("csv")} aria-label="Download these games as CSV" download>
        CSV
      </a>
    </div>
  );
}
