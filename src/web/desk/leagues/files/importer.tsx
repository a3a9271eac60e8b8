import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type {
  DateOrder,
  FileRemark,
  ImportQuery,
  ImportReport,
  NameAnswers,
} from "../../../../protocol/files/import.js";
import { api, type ApiError } from "../../../shared/api/client.js";
import { Moves, movesNothing } from "../../../shared/changes/moves.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { CheckField, SelectField } from "../../../shared/ui/forms/fields.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { FileButton } from "../../file-button.js";
import { Questions } from "./questions.js";
import { Remarks, summaryOf } from "./report.js";

interface Upload {
  kind: "roster" | "scores";
  file: File;
}

interface PreviewProps {
  leagueId: string;
  upload: Upload;
  onDone: (report?: ImportReport) => void;
}

const DATE_ORDERS: [DateOrder | "", string][] = [
  ["", "Choose…"],
  ["day-first", "1 February"],
  ["month-first", "January 2"],
];

function Preview({ leagueId, upload: { kind, file }, onDone }: PreviewProps): JSX.Element {
  const [answers, setAnswers] = useState<NameAnswers>({});
  const [dateOrder, setDateOrder] = useState<DateOrder | "">("");
  const [replace, setReplace] = useState(false);
  const [questions, setQuestions] = useState<ImportReport["questions"]>([]);
  const [seen, setSeen] = useState<{ query: string; report?: ImportReport; error?: ApiError }>();

  const choices = { answers, dateOrder: dateOrder || undefined };
  const query = JSON.stringify(choices);
  const send = (flags: Partial<ImportQuery>): Promise<ImportReport> =>
    api(`POST /leagues/{id}/import/${kind}`, { id: leagueId, query: { ...choices, ...flags }, body: file });

  useEffect(() => {
    let wanted = true;
    send({ dryRun: true }).then(
      (report) => {
        if (!wanted) return;
        setSeen({ query, report });
        // An answered question stays on the page, so that the answer can be changed.
        setQuestions((asked) => [
          ...asked,
          ...report.questions.filter(({ name }) => !asked.some((old) => old.name === name)),
        ]);
      },
      (error: ApiError) => wanted && setSeen({ query, error }),
    );
    return () => {
      wanted = false;
    };
  }, [query]);

  const { report, error } = seen ?? {};
  const problems = error?.code === "bad_file" ? (error.details as { problems: FileRemark[] }).problems : [];
  const datesUnclear =
    dateOrder !== "" || problems.some(({ message }) => message.includes("whether the day comes first"));
  const bowled = report?.replacesBowled ?? [];
  const ready = seen?.query === query && report?.questions.length === 0 && (replace || bowled.length === 0);

  return (
    <div class="stack">
      <h3>{file.name}</h3>
      <p role="status">
        {!seen
          ? "Reading the file…"
          : report
            ? summaryOf(report)
            : "This file cannot be imported, and nothing has changed."}
      </p>
      {datesUnclear && (
        <SelectField
          label="In this file, 01/02 means"
          name="dateOrder"
          value={dateOrder}
          onChange={setDateOrder}
          choices={DATE_ORDERS}
        />
      )}
      {problems.length === 0 && <Problem message={error?.message} />}
      <Remarks title="Mend these, save, and choose the file again" remarks={problems} />
      <Questions questions={questions} answers={answers} onChange={setAnswers} />
      <Remarks title="Games that were bowled on the lanes" remarks={bowled} />
      {bowled.length > 0 && (
        <CheckField label="Replace those games with the file's" name="replace" value={replace} onChange={setReplace} />
      )}
      <Remarks title="Worth a look" remarks={report?.notes ?? []} />
      {report?.effects && !movesNothing(report.effects) && <Moves effects={report.effects} />}
      <div class="buttons">
        {report && report.changes.length > 0 && (
          <ActionButton class="primary" disabled={!ready} onAct={() => send({ replace }).then(onDone)}>
            Import
          </ActionButton>
        )}
        <button type="button" onClick={() => onDone()}>
          {report?.changes.length ? "Cancel" : "Close"}
        </button>
      </div>
      <Remarks
        title={report?.questions.length ? "What will change, if those names are new bowlers" : "What will change"}
        remarks={report?.changes ?? []}
      />
    </div>
  );
}

export function Importer({ leagueId, onImported }: { leagueId: string; onImported: () => void }): JSX.Element {
  const [upload, setUpload] = useState<Upload & { turn: number }>();
  const [imported, setImported] = useState<ImportReport>();

  function finish(report?: ImportReport): void {
    setUpload(undefined);
    setImported(report);
    if (report) onImported();
  }

  const chooser = (kind: Upload["kind"], label: string): JSX.Element => (
    <FileButton
      label={label}
      accept=".csv,.tsv,.txt,.xlsx"
      onFile={(file) => setUpload({ kind, file, turn: (upload?.turn ?? 0) + 1 })}
    />
  );

  return (
    <section class="panel stack importer">
      <h2>Import</h2>
      <p class="hint">
        From an Excel workbook or a CSV file, the roster first. You see what will change before anything does. A roster
        needs the headings Team, Bowler and, if you have it, Average. Scores need Week, Team, Bowler, Game 1, Game 2 and
        so on.
      </p>
      <div class="buttons">
        {chooser("roster", "Choose a roster file")}
        {chooser("scores", "Choose a scores file")}
      </div>
      {upload && <Preview key={upload.turn} leagueId={leagueId} upload={upload} onDone={finish} />}
      {!upload && imported && (
        <p class="done" role="status">
          {summaryOf(imported)}
        </p>
      )}
    </section>
  );
}
