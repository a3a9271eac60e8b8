import type { VNode } from "preact";
import type { Report } from "../../protocol/money/views.js";
import { api } from "../shared/api/client.js";
import { ReportTable } from "../shared/money/report-table.js";
import { DeskToolbar } from "./desk-toolbar.js";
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
      <DeskToolbar back={back} />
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
  const tournament = await api("GET /tournaments/{id}", { id });
  const report = await api("GET /tournaments/{id}/squads/{squadId}/pots/reports/{report}", {
    id,
    squadId,
    report: name,
  });
  const eventId = tournament.squads.find((squad) => squad.id === squadId)?.eventId;
  const back = `/desk/tournaments/${id}/pots?event=${eventId}&squad=${squadId}`;
  return <ReportSheet league={tournament} report={report} name={`pots-${name}`} back={back} />;
}

export async function moneySheet(id: string, name: string, week: number | undefined): Promise<VNode> {
  const league = await api("GET /leagues/{id}", { id });
  const report = await api("GET /leagues/{id}/money/reports/{report}", { id, report: name, query: { week } });
  return <ReportSheet league={league} report={report} name={name} back={`/desk/leagues/${id}/money/print`} />;
}

export async function leaguePotsSheet(id: string, name: string, askedWeek: number | undefined): Promise<VNode> {
  const league = await api("GET /leagues/{id}", { id });
  const week = askedWeek ?? league.week;
  const report = await api("GET /leagues/{id}/weeks/{week}/pots/reports/{report}", { id, week, report: name });
  const back = `/desk/leagues/${id}/pots?week=${week}`;
  return <ReportSheet league={league} report={report} name={`pots-${name}`} back={back} />;
}
