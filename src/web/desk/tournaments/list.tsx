import type { JSX } from "preact";
import type { Key } from "../../../protocol/keys/key.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { Currency } from "../../shared/money/amounts.js";
import { dateText } from "../../shared/sheet/reading.js";
import { DialogButton } from "../../shared/ui/forms/dialog.js";
import { Problem } from "../../shared/ui/forms/form.js";
import { Link, usePath } from "../../shared/ui/route.js";
import { NewTournamentForm } from "./set-up/new-tournament.js";
import { TournamentDesk } from "./tournament-desk.js";
import "./tournaments.css";

function TournamentList({ only }: { only?: string[] }): JSX.Element {
  const { answer, error } = useAnswer("GET /tournaments", {});
  if (answer?.length === 0) {
    return (
      <>
        <h1>Set up a tournament</h1>
        <section class="panel narrow">
          <NewTournamentForm />
        </section>
      </>
    );
  }
  return (
    <>
      <div class="title-row">
        <h1>Tournaments</h1>
        {answer && !only && (
          <DialogButton label="Set up a tournament" class="primary" wide>
            {() => <NewTournamentForm />}
          </DialogButton>
        )}
      </div>
      <Problem message={error?.message} />
      <ul class="records">
        {answer
          ?.filter(({ id }) => only?.includes(id) ?? true)
          .map(({ id, name, date, locked }) => (
            <li key={id}>
              <span>
                <Link to={`/desk/tournaments/${id}`}>{name}</Link> {locked && <span class="badge">Locked</span>}
                <small>{dateText(date)}</small>
              </span>
            </li>
          ))}
      </ul>
    </>
  );
}

/** `only` holds the tournaments that this device's director keys are for. */
export function TournamentsPage({ own, only }: { own: Key; only?: string[] }): JSX.Element {
  const asked = usePath()[2];
  const { answer: centre, error } = useAnswer("GET /centre", {});
  const id = only ? only.find((one) => one === asked || new Set(only).size === 1) : asked;
  if (!centre) return <Problem message={error?.message} />;
  return (
    <Currency.Provider value={centre.currency}>
      {id ? <TournamentDesk key={id} id={id} own={own} /> : <TournamentList only={only} />}
    </Currency.Provider>
  );
}
