import type { JSX } from "preact";
import { useAnswer } from "../../shared/api/use-answer.js";
import { DialogButton } from "../../shared/ui/forms/dialog.js";
import { Problem } from "../../shared/ui/forms/form.js";
import { leagueText } from "../../shared/ui/league-words.js";
import { Link } from "../../shared/ui/route.js";
import { SetUpForm } from "./set-up.js";

function LeagueList({ only }: { only?: string[] }): JSX.Element {
  const { answer, error } = useAnswer("GET /leagues", {});
  const leagues = answer?.filter(({ id }) => only?.includes(id) ?? true);
  return (
    <>
      <Problem message={error?.message} />
      {leagues?.length === 0 && <p>No leagues yet. To set one up, you need only its name and its first night.</p>}
      <ul class="records">
        {leagues?.map((league) => (
          <li key={league.id}>
            <span>
              <Link to={`/desk/leagues/${league.id}`}>{league.name}</Link>
              <small>{leagueText(league)}</small>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function LeaguesPage(): JSX.Element {
  return (
    <>
      <div class="title-row">
        <h1>Leagues</h1>
        <DialogButton label="Set up a league" class="primary" wide>
          {() => <SetUpForm />}
        </DialogButton>
      </div>
      <LeagueList />
    </>
  );
}

export function OwnLeagues({ ids }: { ids: string[] }): JSX.Element {
  return (
    <>
      <h1>Your leagues</h1>
      <LeagueList only={ids} />
    </>
  );
}
