import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Recap } from "../../protocol/leagues/recap.js";
import { Lineup } from "../shared/recap/lineup.js";
import type { Outbox, Unsent } from "../shared/typing/outbox.js";
import { UnsentScores } from "../shared/typing/unsent.js";
import { useStored } from "../shared/ui/use-stored.js";
import { Game } from "./game.js";
import { scoreInWords } from "./outbox.js";
import { needsScore, seatsOf, type Seat } from "./seats.js";
import { BothTeams, Signing } from "./signing.js";
import type { Typed } from "./typed.js";

type Step = "lineup" | number | "sign";

interface ScoringProps {
  recap: Recap;
  outbox: Outbox<Typed>;
  refresh: () => Promise<void>;
}

/** Where a team has got to. */
function stepDue(recap: Recap, side: number, seats: Seat[][]): Step {
  const { games } = recap.match.sides[side - 1]!;
  const open = seats.findIndex((row, game) => row.some(needsScore) && !games[game]!.forfeited);
  if (open < 0) return "sign";
  const hasBegun = seats.flat().some(({ typed, fixed }) => /\d/.test(typed) && !fixed);
  return hasBegun ? open + 1 : "lineup";
}

export function Scoring({ recap, outbox, refresh }: ScoringProps): JSX.Element {
  const { id, sides } = recap.match;
  const [teamId, setTeamId] = useStored<string | null>(`pindeck.team.${id}`, null);
  const side = sides.length === 1 ? 1 : sides.findIndex((one) => one.teamId === teamId) + 1;
  const seatsOn = (number: number): Seat[][] => seatsOf(recap, number, outbox.unsent);
  const [step, setStep] = useState<Step>(() => (side > 0 ? stepDue(recap, side, seatsOn(side)) : "lineup"));

  function showSide(number: number): void {
    setTeamId(() => sides[number - 1]!.teamId);
    if (side === 0) setStep(stepDue(recap, number, seatsOn(number)));
  }

  function score(game: number, slot: number, { who, was }: Seat, typed: string): void {
    outbox.add({ side, game, slot, body: { ...who, score: typed || null, was } });
  }

  function insist({ id: refused, refusal, ...typed }: Unsent<Typed>): void {
    const row = seatsOn(typed.side)[typed.game - 1]!;
    const moved = row.findIndex(({ who }) => who.bowlerId !== null && who.bowlerId === typed.body.bowlerId);
    const slot = moved < 0 ? typed.slot : moved + 1;
    outbox.add({ ...typed, slot, body: { ...typed.body, was: row[slot - 1]!.was } });
    outbox.drop(refused);
  }

  const teams = (
    <div class={side === 0 ? "onward" : "choices teams"} role="group" aria-label="Team">
      {sides.map(({ teamId: key, team }, index) => (
        <button key={key} type="button" aria-pressed={index + 1 === side} onClick={() => showSide(index + 1)}>
          <bdi>{team}</bdi>
        </button>
      ))}
    </div>
  );
  if (side === 0) {
    return (
      <>
        <h2 class="game-sheet which-team">Which is your team?</h2>
        {teams}
      </>
    );
  }

  const seats = seatsOn(side);
  const steps: Step[] = ["lineup", ...seats.map((_, game) => game + 1), "sign"];
  const nameOfStep = (one: Step): string => (one === "lineup" ? "Lineup" : one === "sign" ? "Sign" : `Game ${one}`);
  const next = steps[steps.indexOf(step) + 1];
  const onward = (
    <div class="onward">
      <button type="button" class="primary" onClick={() => setStep(next!)}>
        {next === "sign" ? "Check and sign" : `On to game ${next}`}
      </button>
    </div>
  );
  return (
    <>
      {sides.length > 1 && teams}
      <div class="choices" role="group" aria-label="Step">
        {steps.map((one) => (
          <button
            key={one}
            type="button"
            aria-label={nameOfStep(one)}
            aria-pressed={one === step}
            onClick={() => setStep(one)}
          >
            {typeof one === "number" && seats.length > 3 ? one : nameOfStep(one)}
          </button>
        ))}
      </div>
      <UnsentScores outbox={outbox} inWords={scoreInWords} onInsist={insist} />
      {step === "lineup" && (
        <>
          <div class="game-sheet">
            <Lineup recap={recap} side={side} onSaved={refresh} />
          </div>
          {onward}
        </>
      )}
      {typeof step === "number" && (
        <Game
          key={`${side} ${step}`}
          recap={recap}
          side={side}
          game={step}
          seats={seats[step - 1]!}
          onScore={(slot, seat, typed) => score(step, slot, seat, typed)}
          onward={onward}
        />
      )}
      {step === "sign" && (
        <>
          <div class="game-sheet">
            <BothTeams recap={recap} />
          </div>
          <Signing recap={recap} side={side} unsent={outbox.unsent.length} onSigned={refresh} />
        </>
      )}
    </>
  );
}
