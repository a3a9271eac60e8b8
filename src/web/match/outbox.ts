// How a match's scores leave the phone.
import { api } from "../shared/api/client.js";
import { useOutbox, type Outbox } from "../shared/typing/outbox.js";
import { nameOf, placeOf } from "./seats.js";
import type { Typed } from "./typed.js";

export function useMatchOutbox(id: string, onSaved: () => Promise<void>, hasKey: boolean): Outbox<Typed> {
  return useOutbox<Typed>(
    {
      storage: `pindeck.scores.${id}`,
      seatOf: ({ side, game, slot }) => placeOf(side, game, slot),
      async send({ side, game: g, slot, body }, sending) {
        await api("PUT /matches/{id}/sides/{side}/games/{g}/slots/{slot}", { id, side, g, slot, body }, sending);
        await onSaved();
      },
      replaced: "The code had been replaced by the one on a newer recap.",
    },
    hasKey,
  );
}

export function scoreInWords({ game, body }: Typed): string {
  const score = { a: "absent", v: "vacant", "": "no score" }[String(body.score ?? "")] ?? String(body.score);
  return `${nameOf(body)}, game ${game}, ${score}`;
}
