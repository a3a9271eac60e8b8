// Each score is saved as its box is left. Saves go one after another, so that a correction never overtakes its score.
import { useEffect, useRef, useState } from "preact/hooks";
import { disciplines } from "../../../../protocol/sport.js";
import type { Entry } from "../../../../protocol/tournaments/views.js";
import { api, type ApiError } from "../../../shared/api/client.js";
import { beep } from "../../../shared/ui/beep.js";
import { useLeaveWarning } from "../../use-leave-warning.js";
import { seatsOf, type Office } from "../office.js";

export interface Box {
  entry: Entry;
  stage: number;
  game: number;
  seat: number;
}

export interface Typed {
  box: Box;
  text: string;
  /** What the box showed before it was typed in. */
  was: number | null;
  state: "typing" | "sending" | "saved" | "refused";
  problem?: Pick<ApiError, "code" | "message">;
}

export interface Typing {
  typedIn: (box: Box) => Typed | undefined;
  /** Whether a text can be a score, or takes one away. */
  isScore: (text: string) => boolean;
  type: (box: Box, text: string) => void;
  save: (box: Box) => void;
  /** Sends a refused score again, now that its typist knows what it takes the place of. */
  insist: (box: Box) => void;
  drop: (box: Box) => void;
  all: Typed[];
}

export const keyOf = ({ entry, stage, game, seat }: Box): string => [entry.id, stage, game, seat].join();

export const labelOf = ({ entry, game, seat }: Box): string => `${seatsOf(entry)[seat]}, game ${game}`;

export const scoreIn = ({ entry, stage, game, seat }: Box): Entry["scores"][number] | undefined =>
  entry.scores.find((score) => score.stage === stage && score.game === game && score.seat === seat);

const pinsOf = (text: string): number | null => (text.trim() === "" ? null : Number(text));

export function useTyping({ tournament, entries, which, reload }: Office): Typing {
  const typed = useRef(new Map<string, Typed>()).current;
  const queue = useRef(Promise.resolve());
  const [, setDraws] = useState(0);
  const redraw = (): void => setDraws((count) => count + 1);
  const { best } = disciplines[tournament.discipline];
  const isScore = (text: string): boolean => /^\d*$/.test(text.trim()) && Number(text) <= best;

  // Entries that arrive after a save were asked for after it.
  useEffect(() => {
    for (const [key, { state }] of typed) if (state === "saved") typed.delete(key);
    redraw();
  }, [entries]);

  useLeaveWarning(() => [...typed.values()].some(({ state }) => state !== "saved"));

  function refuse(one: Typed, problem: Typed["problem"]): void {
    Object.assign(one, { state: "refused", problem });
    beep();
  }

  function send(one: Typed, replace: boolean): void {
    const { box, text, was } = one;
    const score = { entryId: box.entry.id, game: box.game, seat: box.seat, pins: pinsOf(text), was };
    const body = { stage: box.stage, scores: [score], replace };
    one.state = "sending";
    queue.current = queue.current
      .then(() => api("PUT /tournaments/{id}/events/{event}/scores", { ...which, body }))
      .then(
        () => void (one.state = "saved"),
        (error: ApiError) => refuse(one, error),
      )
      .then(reload);
  }

  function type(box: Box, text: string): void {
    const before = typed.get(keyOf(box));
    const isSent = before?.state === "sending" || before?.state === "saved";
    const stored = scoreIn(box)?.pins ?? null;
    const was = isSent ? pinsOf(before.text) : before?.state === "typing" ? before.was : stored;
    typed.set(keyOf(box), { box, text, was, state: "typing" });
    redraw();
  }

  function save(box: Box): void {
    const one = typed.get(keyOf(box));
    if (one?.state !== "typing") return;
    if (!isScore(one.text))
      refuse(one, { code: "not_a_score", message: `A game is a whole number from 0 to ${best}.` });
    else send(one, false);
    redraw();
  }

  function insist(box: Box): void {
    const one = typed.get(keyOf(box));
    if (one?.state !== "refused") return;
    const entry = entries.find(({ id }) => id === box.entry.id) ?? box.entry;
    if (one.problem?.code === "score_changed") one.was = scoreIn({ ...box, entry })?.pins ?? null;
    send(one, one.problem?.code === "would_replace_balls");
    redraw();
  }

  function drop(box: Box): void {
    typed.delete(keyOf(box));
    redraw();
  }

  return { typedIn: (box) => typed.get(keyOf(box)), isScore, type, save, insist, drop, all: [...typed.values()] };
}
