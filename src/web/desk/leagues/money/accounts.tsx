import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { useSharedAnswer } from "../../../shared/api/use-shared-answer.js";
import { useAmounts } from "../../../shared/money/amounts.js";
import { ReportTable } from "../../../shared/money/report-table.js";
import { Dialog, DialogButton } from "../../../shared/ui/forms/dialog.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { WeekPicker } from "../../../shared/ui/week-picker.js";
import { EntryForm } from "./entry-form.js";
import { weekShown, type Treasury } from "./treasury.js";

function Statement({ treasury, holder, week }: { treasury: Treasury; holder: string; week: number }): JSX.Element {
  const { id, version } = treasury;
  const amount = useAmounts();
  const { answer, error } = useAnswer(
    "GET /leagues/{id}/money/accounts/{holder}",
    { id, holder, query: { week } },
    version,
  );
  if (!answer) return <Problem message={error?.message} />;

  const balance = answer.lines[answer.lines.length - 1]?.balance ?? 0;
  return (
    <>
      <div class="title-row">
        <b>
          {balance === 0 ? "Paid up" : `${balance < 0 ? "Owes" : "In credit by"} ${amount(Math.abs(balance))}`} through
          week {week}.{answer.inAdvance > 0 && ` ${amount(answer.inAdvance)} is also due, for the last weeks.`}
        </b>
        <DialogButton label="New entry" title={`New entry for ${answer.name}`} class="primary">
          {(close) => <EntryForm treasury={treasury} holderId={holder} close={close} />}
        </DialogButton>
      </div>
      <table class="statement">
        <thead>
          <tr>
            <th>Week</th>
            <th>What</th>
            <th class="number">Amount</th>
            <th class="number">Balance</th>
          </tr>
        </thead>
        <tbody>
          {answer.lines.map((line, index) => (
            <tr key={index}>
              <td>{line.week}</td>
              <td>{line.what}</td>
              <td class="number">{amount(line.cents)}</td>
              <td class="number">{amount(line.balance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function AccountsPage({ treasury }: { treasury: Treasury }): JSX.Element {
  const { id, league, version } = treasury;
  const week = weekShown(treasury);
  const given = { id, report: "accounts", query: { week } };
  const { answer: report, error } = useSharedAnswer("GET /leagues/{id}/money/reports/{report}", given, version);
  const [opened, setOpened] = useState<{ holder: string; name: string }>();
  const opener = (holder: string, name: string): JSX.Element => (
    <button type="button" class="holder" aria-haspopup="dialog" onClick={() => setOpened({ holder, name })}>
      <bdi>{name}</bdi>
    </button>
  );

  return (
    <>
      <div class="title-row">
        <h2>Accounts through week {week}</h2>
        <WeekPicker week={week} first={league.firstWeek} last={league.weeks} />
      </div>
      <Problem message={error?.message} />
      {report && <p class="muted">{report.notes.join(" ")} Tap a name to see how it adds up.</p>}
      <div class="accounts">
        {report?.groups.map((group) => (
          <section key={group.title} class="panel" aria-label={group.title}>
            <h3>
              <bdi>{group.title}</bdi>
            </h3>
            <ReportTable report={report} group={group} holder={opener} />
          </section>
        ))}
      </div>
      {opened && (
        <Dialog title={opened.name} onClose={() => setOpened(undefined)} wide>
          <Statement treasury={treasury} holder={opened.holder} week={week} />
        </Dialog>
      )}
    </>
  );
}
