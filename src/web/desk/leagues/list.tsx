import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DeletedLeague } from "../../../protocol/history/routes.js";
import { api } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { dateText } from "../../shared/sheet/reading.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { DialogButton } from "../../shared/ui/forms/dialog.js";
import { Problem } from "../../shared/ui/forms/form.js";
import { leagueText } from "../../shared/ui/league-words.js";
import { go, Link } from "../../shared/ui/route.js";
import { FileButton } from "../file-button.js";
import { Preview } from "./files/preview.js";
import { SetUpForm } from "./set-up.js";

function DeletedLeagues(): JSX.Element | null {
  const deleted = useAnswer("GET /deleted-leagues", {}).answer ?? [];
  if (deleted.length === 0) return null;
  const bringBack = ({ id, change }: DeletedLeague): Promise<void> =>
    api("POST /leagues/{id}/undo", { id, body: { change } }).then(() => go(`/desk/leagues/${id}`));
  return (
    <>
      <h2>Deleted lately</h2>
      <ul class="records">
        {deleted.map((league) => (
          <li key={league.id}>
            <span>
              <bdi>{league.name}</bdi>
              <small>Kept until {dateText(league.until.slice(0, 10))}</small>
            </span>
            <ActionButton title={`Bring back ${league.name}`} onAct={() => bringBack(league)}>
              Bring back
            </ActionButton>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The Tournaments tab is there only once the centre has one. */
function FirstTournament(): JSX.Element | null {
  if (useAnswer("GET /tournaments", {}).answer?.length !== 0) return null;
  return (
    <p>
      <Link to="/desk/tournaments">Run a tournament</Link>
    </p>
  );
}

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
  const [workbook, setWorkbook] = useState<{ file: File; turn: number }>();
  return (
    <>
      <div class="title-row">
        <h1>Leagues</h1>
        <div class="buttons">
          <FileButton
            label="Import a whole league"
            accept=".xlsx"
            onFile={(file) => setWorkbook({ file, turn: (workbook?.turn ?? 0) + 1 })}
          />
          <DialogButton label="Set up a league" class="primary" wide>
            {() => <SetUpForm />}
          </DialogButton>
        </div>
      </div>
      {workbook && (
        <section class="panel importer">
          <Preview
            key={workbook.turn}
            title={workbook.file.name}
            send={(query) => api("POST /leagues/import", { query, body: workbook.file })}
            onDone={(report) => (report ? go(`/desk/leagues/${report.leagueId}`) : setWorkbook(undefined))}
          />
        </section>
      )}
      <LeagueList />
      <DeletedLeagues />
      <FirstTournament />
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
