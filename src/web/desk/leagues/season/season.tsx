import type { JSX } from "preact";
import { MAX_GAMES_PER_MATCH, MAX_TEAM_SIZE, MAX_WEEKS } from "../../../../protocol/limits.js";
import { sharesALine } from "../../../../protocol/sport.js";
import { api } from "../../../shared/api/client.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { Bracket, Champion, Ties } from "../../../shared/play-offs/bracket.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { ConfirmButton, DialogButton } from "../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
import { numbered, NumberField, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { go, Link } from "../../../shared/ui/route.js";
import type { Office } from "../office.js";
import { FinalAverages } from "./final-averages.js";
import { RollOffs } from "./roll-offs.js";

function Settings({ office }: { office: Office }): JSX.Element {
  const { name, startTime, teamSize, gamesPerMatch } = office.league;
  const { draft, field, save } = useEdits({ name, startTime, teamSize, gamesPerMatch });
  return (
    <section class="panel">
      <h2>Name and format</h2>
      <Form
        action="Save"
        done="Saved."
        onSubmit={() =>
          save((changes, was) => office.change("PATCH /leagues/{id}", { id: office.id, body: { ...changes, was } }))
        }
      >
        <TextField label="League name" {...field("name")} />
        <TextField
          label="Start time"
          type="time"
          name="startTime"
          value={draft.startTime ?? ""}
          onChange={(time) => field("startTime").onChange(time || null)}
          optional
        />
        <div class="field-row">
          <SelectField label="Bowlers a team" {...field("teamSize")} choices={numbered(MAX_TEAM_SIZE)} />
          <SelectField label="Games a night" {...field("gamesPerMatch")} choices={numbered(MAX_GAMES_PER_MATCH)} />
        </div>
        <p class="hint">These two can change only before the first score.</p>
      </Form>
    </section>
  );
}

function Letterhead({ office }: { office: Office }): JSX.Element {
  const { officers, certification, note } = office.league;
  const { field, save } = useEdits({ officers, certification, note });
  return (
    <section class="panel">
      <h2>On the standing sheet</h2>
      <Form
        action="Save for the sheet"
        done="Saved."
        onSubmit={() =>
          save((changes, was) => office.change("PATCH /leagues/{id}", { id: office.id, body: { ...changes, was } }))
        }
      >
        <TextField
          label="Officers"
          hint="Such as: President Ada Wren, Secretary Bo Tern"
          {...field("officers")}
          optional
        />
        <TextField label="Certification number" {...field("certification")} optional />
        <TextField
          label="Your note"
          hint="It is printed until you change it. All three are public."
          {...field("note")}
          optional
        />
      </Form>
    </section>
  );
}

function NextSeasonForm({ office }: { office: Office }): JSX.Element {
  const { draft, field } = useDraft({ name: office.league.name, startDate: "", weeks: office.league.weeks });
  return (
    <Form
      action="Create the season"
      onSubmit={() =>
        api("POST /leagues/{id}/next-season", { id: office.id, body: draft }).then(({ id }) =>
          go(`/desk/leagues/${id}/teams`),
        )
      }
    >
      <p>It has the same rules, teams and bowlers. Final averages become entering averages.</p>
      <TextField label="Name" {...field("name")} />
      <div class="field-row">
        <TextField label="First night" type="date" {...field("startDate")} />
        <NumberField label="Weeks" {...field("weeks")} min={1} max={MAX_WEEKS} />
      </div>
    </Form>
  );
}

function Ending({ office }: { office: Office }): JSX.Element {
  const { league, own, id } = office;
  const lock = (locked: boolean): Promise<unknown> => office.change("PATCH /leagues/{id}", { id, body: { locked } });
  return (
    <section class="panel stack">
      <h2>End of the season</h2>
      <a class="button" href={`/print/leagues/${id}/final`}>
        Final report
      </a>
      {!sharesALine(league.rules) && (
        <DialogButton label="Final averages and member numbers" wide>
          {() => <FinalAverages office={office} />}
        </DialogButton>
      )}
      {league.locked ? (
        <ActionButton onAct={() => lock(false)}>Unlock the season</ActionButton>
      ) : (
        <ConfirmButton label="Lock the season" onConfirm={() => lock(true)}>
          No score, rule or roster can change until it is unlocked. Do this when the prizes are paid.
        </ConfirmButton>
      )}
      {own.role === "admin" ? (
        <>
          <DialogButton label="Start the next season">{() => <NextSeasonForm office={office} />}</DialogButton>
          <ConfirmButton
            label="Delete the league"
            class="destroys"
            onConfirm={() => api("DELETE /leagues/{id}", { id }).then(() => go("/desk/leagues"))}
          >
            {league.name} is deleted, with its schedule, scores and standings. For 30 days you can bring it back from
            the list of leagues.
          </ConfirmButton>
        </>
      ) : (
        <p class="hint">The centre’s desk can start the next season from this one, and give you its key.</p>
      )}
    </section>
  );
}

function Extras({ office }: { office: Office }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>If your league wants them</h2>
      <Link class="button" to={`${office.home}/money/fees`}>
        Dues and prize money
      </Link>
      {!sharesALine(office.league.rules) && (
        <Link class="button" to={`${office.home}/pots`}>
          Brackets and pots
        </Link>
      )}
      <Link class="button" to={`${office.home}/phones`}>
        Bowlers’ own pages
      </Link>
    </section>
  );
}

export function SeasonTab({ office }: { office: Office }): JSX.Element {
  const playOffs = useAnswer("GET /leagues/{id}/play-offs", { id: office.id }, office.version).answer;
  return (
    <>
      {playOffs?.champion && <Champion team={playOffs.champion.team} />}
      {playOffs?.format && (
        <section class="panel stack">
          <h2>Play-offs</h2>
          <Ties playOffs={playOffs} />
          <Bracket playOffs={playOffs} />
        </section>
      )}
      <div class="columns">
        <Settings office={office} />
        <Letterhead office={office} />
        <RollOffs key={playOffs?.ties[0]?.week} office={office} playOffs={playOffs} />
        <Ending office={office} />
        <Extras office={office} />
      </div>
    </>
  );
}
