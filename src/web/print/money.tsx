import type { VNode } from "preact";
import type { Report } from "../../protocol/money/views.js";
import { api } from "../shared/api/client.js";
import { chooseKey, heldKeys, isDirectorOf, isOfficerOf } from "../shared/api/key.js";
import { ReportTable } from "../shared/money/report-table.js";
import { Letterhead } from "./parts.js";
import "./money.css";

/** These are cut apart and handed to the teams, so each piece says what it is. */
const CUT_APART = ["envelopes", "statements", "payout"];

/** A longer table may run over a page, or it would leave the one before it empty. */
const SHORT = 15;

const Notes = ({ notes = [] }: { notes?: string[] }): VNode => (
  <ul class="aside">
    {notes.map((note) => (
      <li>{note}</li>
    ))}
  </ul>
);

function ReportSheet({
  league,
  report,
  name,
  back,
}: {
  /** Or the tournament. */
  league: { name: string };
  report: Report;
  name: string;
  back: string;
}): VNode {
  const { title, about, groups, notes, signers } = report;
  const isCut = CUT_APART.includes(name);
  const hasCommonNotes = isCut && name !== "payout";
  document.title = `${league.name}, ${title.toLowerCase()}`;
  return (
    <>
      <nav class="toolbar short" aria-label="Sheets">
        <a href={back}>‹ Desk</a>
        <button type="button" onClick={() => print()}>
          Print
        </button>
      </nav>
      <main class={`paper money-sheet ${name}`}>
        <Letterhead league={league} title={title}>
          <b>{about}</b>
          Printed {new Date().toLocaleDateString(undefined, { dateStyle: "long" })}
        </Letterhead>
        {!hasCommonNotes && <Notes notes={notes} />}
        {groups.map((group) => (
          <section class={isCut ? "whole cut" : group.rows.length <= SHORT ? "whole" : undefined}>
            {group.title && (
              <h2>
                <bdi>{group.title}</bdi>
                {isCut && <small>{[league.name, about].join(" · ")}</small>}
              </h2>
            )}
            <ReportTable report={report} group={group} />
            <Notes notes={[...(group.notes ?? []), ...(hasCommonNotes ? notes : [])]} />
          </section>
        ))}
        {signers.map((signer) => (
          <p class="signature">
            <span>{signer}</span>
            <span>Date</span>
          </p>
        ))}
      </main>
    </>
  );
}

export async function squadPotsSheet(id: string, squadId: string, name: string): Promise<VNode> {
  chooseKey(heldKeys().find(({ about }) => about && isDirectorOf(about, id)));
  const tournament = await api("GET /tournaments/{id}", { id });
  const report = await api("GET /tournaments/{id}/squads/{squadId}/pots/reports/{report}", {
    id,
    squadId,
    report: name,
  });
  return <ReportSheet league={tournament} report={report} name={`pots-${name}`} back={`/desk/tournaments/${id}`} />;
}

export async function moneySheet(id: string, kind: string, name: string, week: number | undefined): Promise<VNode> {
  chooseKey(heldKeys().find(({ about }) => about && isOfficerOf(about, id)));
  const league = await api("GET /leagues/{id}", { id });
  if (kind === "money") {
    const report = await api("GET /leagues/{id}/money/reports/{report}", { id, report: name, query: { week } });
    return <ReportSheet league={league} report={report} name={name} back={`/desk/leagues/${id}/money/print`} />;
  }
  const night = week ?? league.week;
  const report = await api("GET /leagues/{id}/weeks/{week}/pots/reports/{report}", { id, week: night, report: name });
  return (
    <ReportSheet
      league={league}
      report={report}
      name={`pots-${name}`}
      back={`/desk/leagues/${id}/pots?week=${night}`}
    />
  );
}
