import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SetKind } from "../../protocol/sheets/requests.js";
import { gameUp } from "../shared/sheet/reading.js";
import { CheckField, numbered, NumberField, SelectField, TicksField, type Choice } from "../shared/ui/forms/fields.js";
import { Form } from "../shared/ui/forms/form.js";
import { asSomebody, objectToDouble, PersonField, type Picked } from "../shared/ui/forms/person-field.js";
import { gamesOf, type LineProps } from "./play.js";

const IN_A_MATCH: Choice<SetKind["kind"]>[] = [
  ["absent", "Absent: takes the absent score"],
  ["bowled", "Bowling"],
  ["vacant", "Vacant: takes the vacancy score"],
  ["pacer", "Pacer: bowls, but does not count"],
  ["out", "Not in this game"],
];
const IN_OPEN_PLAY: Choice<SetKind["kind"]>[] = [
  ["out", "Not in this game"],
  ["bowled", "Bowling"],
];

interface Games {
  game: number;
  onward: boolean;
}

function GameFields({
  count,
  canGrow = false,
  value,
  onChange,
}: {
  count: number;
  /** Games may yet be added, and the one after the last stands for them. */
  canGrow?: boolean;
  value: Games;
  onChange: (games: Games) => void;
}): JSX.Element {
  return (
    <>
      <SelectField
        label="Game"
        name="game"
        value={value.game}
        onChange={(game) => onChange({ ...value, game })}
        choices={canGrow ? [...numbered(count), [count + 1, "Any that is added"]] : numbered(count)}
      />
      {value.game < (canGrow ? count + 1 : count) && (
        <CheckField
          label="The later games too"
          name="onward"
          value={value.onward}
          onChange={(onward) => onChange({ ...value, onward })}
        />
      )}
    </>
  );
}

export function AttendanceForm({ play, line, onDone }: LineProps): JSX.Element {
  const choices = play.sheet.matchId ? IN_A_MATCH : IN_OPEN_PLAY;
  const count = gamesOf(play.sheet);
  const up = gameUp(play.sheet);
  // Whoever leaves after a game keeps that game.
  const hasBowledIt = !play.sheet.matchId && line.games[up - 1]!.complete && !line.games[up - 1]!.kind;
  const [games, setGames] = useState({ game: hasBowledIt ? up + 1 : up, onward: true });
  const [kind, setKind] = useState(line.games[games.game - 1]?.kind ? "bowled" : choices[0]![0]);
  const canGrow = !play.sheet.match && !play.sheet.tournament && kind === "out";
  const game = canGrow ? games.game : Math.min(games.game, count);
  const save = (): Promise<void> =>
    play.change("PUT /sheets/{id}/lines/{line}/games/{g}/kind", {
      line: line.id,
      g: game,
      body: { kind, onward: games.onward || game > count },
    });

  return (
    <Form action="Save" onSubmit={() => save().then(onDone)}>
      <SelectField label={`${line.name} is`} name="kind" value={kind} onChange={setKind} choices={choices} />
      <GameFields count={count} canGrow={canGrow} value={{ ...games, game }} onChange={setGames} />
    </Form>
  );
}

export function SubstituteForm({ play, line, onDone }: LineProps): JSX.Element {
  const [person, setPerson] = useState<Picked>({ name: "" });
  const [average, setAverage] = useState<number | null>(null);
  const [games, setGames] = useState({ game: gameUp(play.sheet), onward: true });

  async function save(): Promise<void> {
    await objectToDouble(person);
    await play.change("POST /sheets/{id}/lines/{line}/substitute", {
      line: line.id,
      body: { ...asSomebody(person), ...games, enteringAverage: average ?? undefined },
    });
  }

  return (
    <Form action="Bring in" onSubmit={() => save().then(onDone)}>
      <PersonField label="Substitute" name="name" value={person} onChange={setPerson} unknown="New bowler" enrols />
      <NumberField
        label="Entering average"
        hint="Only for somebody new to this league. Leave it empty if they have none."
        name="enteringAverage"
        value={average}
        onChange={setAverage}
        optional
      />
      <GameFields count={gamesOf(play.sheet)} value={games} onChange={setGames} />
    </Form>
  );
}

export function CreditForm({ play, line, onDone }: LineProps): JSX.Element {
  const framesOf = (game: number): number[] =>
    line.games[game - 1]!.frames.flatMap(({ credited }, index) => (credited ? [index + 1] : []));
  const [game, setGame] = useState(gameUp(play.sheet));
  const [frames, setFrames] = useState(framesOf(game));
  const unbowled = numbered(10, (frame) => `Frame ${frame}`).filter(
    ([frame]) => line.games[game - 1]!.frames[frame - 1]!.balls.length === 0,
  );

  function choose(next: number): void {
    setGame(next);
    setFrames(framesOf(next));
  }

  return (
    <Form
      action="Save"
      onSubmit={() =>
        play
          .change("PUT /sheets/{id}/lines/{line}/games/{g}/credit", { line: line.id, g: game, body: { frames } })
          .then(onDone)
      }
    >
      <p class="hint">
        For a bowler who came late or must leave. Each frame ticked is worth a tenth of the absent score.
      </p>
      <SelectField label="Game" name="game" value={game} onChange={choose} choices={numbered(gamesOf(play.sheet))} />
      <TicksField label="Frames" name="frames" value={frames} onChange={setFrames} choices={unbowled} />
    </Form>
  );
}
