// What a file would do, worked out again with each choice and answer, until it is imported or put away.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ImportChoices } from "../../../../protocol/files/choices.js";
import type {
  Answers,
  DateOrder,
  FileRemark,
  ImportQuery,
  ImportReport,
  Understood,
} from "../../../../protocol/files/import.js";
import type { ApiError } from "../../../shared/api/client.js";
import { Moves, movesNothing } from "../../../shared/changes/moves.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { CheckField, SelectField } from "../../../shared/ui/forms/fields.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { Questions, Recognised } from "./questions.js";
import { Accounts, Remarks, summaryOf } from "./report.js";
import { Sheets, type Into } from "./sheets.js";
import "../../files.css";

export interface PreviewProps {
  title: string;
  /** Left out for the workbook of a whole league. */
  into?: Into;
  send: (query: Partial<ImportQuery>) => Promise<ImportReport>;
  onDone: (report?: ImportReport) => void;
}

type Refused = Partial<Understood> & { problems?: FileRemark[] };

const DATE_ORDERS: [DateOrder | "", string][] = [
  ["", "Choose…"],
  ["day-first", "1 February"],
  ["month-first", "January 2"],
];

export function Preview({ title, into, send, onDone }: PreviewProps): JSX.Element {
  const [answers, setAnswers] = useState<Answers>({});
  const [choices, setChoices] = useState<ImportChoices>();
  const [dateOrder, setDateOrder] = useState<DateOrder | "">("");
  const [replace, setReplace] = useState(false);
  const [seen, setSeen] = useState<{ query: string; report?: ImportReport; error?: ApiError; understood?: Refused }>();

  const said = { ask: true, answers, choices, dateOrder: dateOrder || undefined };
  const query = JSON.stringify(said);
  useEffect(() => {
    let wanted = true;
    send({ ...said, dryRun: true }).then(
      (report) => wanted && setSeen({ query, report, understood: report }),
      // A refusal that shows no grid leaves the last one, where the choice that caused it can be taken back.
      (error: ApiError) =>
        wanted &&
        setSeen((last) => {
          const understood =
            error.code === "bad_file" ? (error.details as Refused) : { ...last?.understood, problems: [] };
          return { query, error, understood };
        }),
    );
    return () => {
      wanted = false;
    };
  }, [query]);

  const { report, error, understood } = seen ?? {};
  const { problems = [], questions = [], answered = [], recognised = [], sheets = [] } = understood ?? {};
  const datesUnclear =
    dateOrder !== "" || problems.some(({ message }) => message.includes("whether the day comes first"));
  const owner = into?.kind === "entries" ? "tournament" : "league";
  const bowled = report?.replacesBowled ?? [];
  const ready = seen?.query === query && questions.length === 0 && (replace || bowled.length === 0);
  const doesAnything = report && (!into || report.changes.length > 0 || questions.length > 0);
  const waiting =
    questions.length > 0 &&
    ` First answer ${questions.length === 1 ? "the question" : `the ${questions.length} questions`} below.`;

  return (
    <div class="stack preview" aria-busy={seen?.query !== query}>
      <h3>{title}</h3>
      <p role="status" class={report?.removed.games ? "differs" : undefined}>
        {!seen
          ? "Reading the file…"
          : report
            ? summaryOf(report, owner)
            : "This cannot be imported as it stands, and nothing has changed."}
        {waiting}
      </p>
      {problems.length === 0 && <Problem message={error?.message} />}
      <Remarks
        title={sheets.length > 0 ? "Mend these below, or in the file" : "Mend these in the file"}
        remarks={problems}
      />
      <Questions questions={[...questions, ...answered]} answers={answers} onChange={setAnswers} />
      {into && <Sheets {...into} sheets={sheets} choices={choices ?? {}} onChange={setChoices} />}
      {datesUnclear && (
        <SelectField
          label="In this file, 01/02 means"
          name="dateOrder"
          value={dateOrder}
          onChange={setDateOrder}
          choices={DATE_ORDERS}
        />
      )}
      <Recognised owner={owner} names={recognised} answers={answers} onChange={setAnswers} />
      <Remarks title="Games that were bowled on the lanes" remarks={bowled} />
      {bowled.length > 0 && (
        <CheckField label="Replace those games with the file's" name="replace" value={replace} onChange={setReplace} />
      )}
      {report && <Accounts report={report} />}
      <div class="buttons">
        {doesAnything && (
          <ActionButton
            class="primary"
            disabled={!ready}
            onAct={() => send({ ...said, ...(replace && { replace }) }).then(onDone)}
          >
            Import
          </ActionButton>
        )}
        <button type="button" onClick={() => onDone()}>
          {doesAnything ? "Cancel" : "Close"}
        </button>
      </div>
      {report?.effects && !movesNothing(report.effects) && <Moves effects={report.effects} />}
      <Remarks
        title={questions.length > 0 ? "What will change, before your answers" : "What will change"}
        remarks={report?.changes ?? []}
      />
    </div>
  );
}
