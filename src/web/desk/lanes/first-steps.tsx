import type { JSX } from "preact";
import { useAnswer } from "../../shared/api/use-answer.js";
import { Link } from "../../shared/ui/route.js";
import { useStored } from "../../shared/ui/use-stored.js";

/** Where to begin, until the centre has a league or a tournament. A house that wants neither can hide it. */
export function FirstSteps(): JSX.Element | null {
  const [isHidden, setHidden] = useStored("pindeck.first-steps-hidden", false);
  const leagues = useAnswer("GET /leagues", isHidden ? null : {}).answer;
  const tournaments = useAnswer("GET /tournaments", isHidden ? null : {}).answer;
  if (leagues?.length !== 0 || tournaments?.length !== 0) return null;

  return (
    <section class="panel first-steps" aria-label="First steps">
      <div class="title-row">
        <h2>First steps</h2>
        <button type="button" class="quiet" onClick={() => setHidden(() => true)}>
          Hide these steps
        </button>
      </div>
      <div class="columns">
        <div>
          <h3>To keep a league’s books</h3>
          <p>Your centre can keep the scorer that it has.</p>
          <ol>
            <li>
              <Link to="/desk/leagues">Set up a league</Link>, with its name and first night.
            </li>
            <li>Type its teams, or import your spreadsheet.</li>
            <li>Each week, type the scores, or let the captains do it on their phones.</li>
          </ol>
        </div>
        <div>
          <h3>To score on your own lanes</h3>
          <ol>
            <li>
              <Link to="/desk/centre">Name the centre</Link>, and say how many lanes it has.
            </li>
            <li>
              <Link to="/desk/displays">Pair a TV</Link> for each lane or pair.
            </li>
            <li>
              <Link to="/desk/keys">Make a key</Link> for each lane’s tablet, and scan it there.
            </li>
            <li>Choose a lane below to open it for a party.</li>
          </ol>
        </div>
      </div>
      <p>
        <Link to="/desk/tournaments">Run a tournament</Link> either way. It needs no league.
      </p>
    </section>
  );
}
