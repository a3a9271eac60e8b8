import type { JSX } from "preact";
import type { PotsNight } from "../../../../protocol/pots/views.js";
import { api, request } from "../../../shared/api/client.js";
import { Sum, useAmounts } from "../../../shared/money/amounts.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { ConfirmButton } from "../../../shared/ui/forms/dialog.js";
import { download } from "../../download.js";
import type { Office } from "../office.js";

const MOST_NAMED = 10;

type Row = PotsNight["sheet"][number];
type Pay = (rows: Row[], by: "cash" | "account") => Promise<unknown>;

function Payee({ row, pay, undo }: { row: Row; pay: Pay; undo: () => Promise<unknown> }): JSX.Element {
  const { name, reasons, outstanding, inCash, toAccount } = row;
  const amount = useAmounts();
  const done = [
    inCash !== 0 && `${inCash > 0 ? "Paid" : "Collected"} ${amount(Math.abs(inCash))} in cash`,
    toAccount !== 0 && `${amount(Math.abs(toAccount))} ${toAccount > 0 ? "credited" : "charged"} to dues`,
  ].filter(Boolean);
  const [cash, dues] = outstanding > 0 ? ["Pay", "To dues"] : ["Collect", "Charge to dues"];
  return (
    <li aria-label={name}>
      <span>
        <bdi>{name}</bdi>
        <small>{reasons.join(" ")}</small>
      </span>
      <div class="buttons">
        {done.length > 0 && (
          <>
            <span class="done">{done.join(" · ")}</span>
            <ConfirmButton label="Undo" title={`Undo the payments of ${name}`} class="quiet" onConfirm={undo}>
              Everything that was entered for them tonight is reversed, as if it had not changed hands.
            </ConfirmButton>
          </>
        )}
        {outstanding !== 0 && (
          <>
            <ActionButton class={outstanding > 0 ? "primary" : "danger"} onAct={() => pay([row], "cash")}>
              {cash} {amount(Math.abs(outstanding))}
            </ActionButton>
            <ActionButton onAct={() => pay([row], "account")}>{dues}</ActionButton>
          </>
        )}
      </div>
    </li>
  );
}

export function PayPage({ office: { id, reload }, night }: { office: Office; night: PotsNight }): JSX.Element {
  const { week, sheet, pots, debts, cash, history, awaited, fromLeague } = night;
  const amount = useAmounts();
  const pay: Pay = (rows, by) => {
    const payments = rows.map(({ bowlerId, outstanding }) => ({ bowlerId, cents: outstanding, by }));
    return api("POST /leagues/{id}/weeks/{week}/pots/payments", { id, week, body: { payments } }).finally(reload);
  };
  const waiting = sheet.filter(({ outstanding }) => outstanding > 0);
  const toPay = waiting.reduce((cents, { outstanding }) => cents + outstanding, 0);
  const undecided = pots.filter(({ undecidedCents }) => undecidedCents > 0).map(({ name }) => name);
  const save = (): Promise<string> =>
    download(
      request("GET /leagues/{id}/weeks/{week}/pots/export/{report}.{format}", {
        id,
        week,
        report: "payout",
        format: "xlsx",
      }),
    );

  return (
    <>
      <div class="buttons">
        <a class="button" href={`/print/leagues/${id}/pots/payout?week=${week}`}>
          Print the payout sheet
        </a>
        <ActionButton onAct={save}>Excel</ActionButton>
        {waiting.length > 1 && (
          <ConfirmButton label="Pay everybody in cash" onConfirm={() => pay(waiting, "cash")}>
            This enters {amount(toPay)} as paid to {waiting.length} bowlers.
          </ConfirmButton>
        )}
      </div>
      {undecided.length > 0 && (
        <p class="muted">
          Still to be decided: {undecided.join(", ")}.{" "}
          {awaited.length > 0 &&
            awaited.length <= MOST_NAMED &&
            `Waiting for a score, or an absence, of ${awaited.join(", ")}.`}
        </p>
      )}
      {debts.map((debt) => (
        <p key={debt} class="caution">
          {debt}
        </p>
      ))}
      <ul class="records payees">
        {sheet.map((row) => (
          <Payee
            key={row.bowlerId}
            row={row}
            pay={pay}
            undo={() =>
              api("DELETE /leagues/{id}/weeks/{week}/pots/payments/{bowlerId}", {
                id,
                week,
                bowlerId: row.bowlerId,
              }).then(reload)
            }
          />
        ))}
      </ul>
      <section class="panel stack narrow" aria-label="The cash">
        <h3>The cash</h3>
        <Sum
          lines={cash}
          total={{ what: "You should be holding", cents: cash.reduce((total, { cents }) => total + cents, 0) }}
        />
        {fromLeague !== 0 && (
          <p>
            {fromLeague > 0 ? "The league owes you" : "You owe the league"} {amount(Math.abs(fromLeague))}, for what
            went through the dues.
          </p>
        )}
        {pots.map(({ id: potId, name, working }) => (
          <p key={potId} class="hint">
            {name}: {working}.
          </p>
        ))}
      </section>
      <details class="worked">
        <summary>Who did what</summary>
        <ul class="records">
          {history.map(({ at, by, text }, index) => (
            <li key={index}>
              <span>
                {text}
                <small>
                  <bdi>{by}</bdi>, {new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
                </small>
              </span>
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
