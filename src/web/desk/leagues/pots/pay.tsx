import type { JSX } from "preact";
import type { PotsNight } from "../../../../protocol/pots/views.js";
import { Sum, useAmounts } from "../../../shared/money/amounts.js";
import { instantText } from "../../../shared/sheet/reading.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { ConfirmButton } from "../../../shared/ui/forms/dialog.js";
import type { Stall } from "./stall.js";

const MOST_NAMED = 10;

type Row = PotsNight["sheet"][number];
type Pay = (rows: Row[], by: "cash" | "account") => Promise<unknown>;

function Payee({ row, pay, stall }: { row: Row; pay: Pay; stall: Stall }): JSX.Element {
  const isLeague = stall.owner === "league";
  const undo = (): Promise<void> => stall.undoPayments(row.bowlerId).then(stall.reload);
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
              Everything that was entered for them {isLeague ? "tonight" : "in this squad"} is reversed, as if it had
              not changed hands.
            </ConfirmButton>
          </>
        )}
        {outstanding !== 0 && (
          <>
            <ActionButton class={outstanding > 0 ? "primary" : "danger"} onAct={() => pay([row], "cash")}>
              {cash} {amount(Math.abs(outstanding))}
            </ActionButton>
            {isLeague && <ActionButton onAct={() => pay([row], "account")}>{dues}</ActionButton>}
          </>
        )}
      </div>
    </li>
  );
}

export function PayPage({ stall, night }: { stall: Stall; night: PotsNight }): JSX.Element {
  const { sheet, pots, debts, cash, history, awaited, fromLeague } = night;
  const amount = useAmounts();
  const pay: Pay = (rows, by) => {
    const payments = rows.map(({ bowlerId, outstanding }) => ({ bowlerId, cents: outstanding, by }));
    return stall.pay(payments).finally(stall.reload);
  };
  const waiting = sheet.filter(({ outstanding }) => outstanding > 0);
  const toPay = waiting.reduce((cents, { outstanding }) => cents + outstanding, 0);
  const undecided = pots.filter(({ undecidedCents }) => undecidedCents > 0).map(({ name }) => name);

  return (
    <>
      <div class="buttons">
        <a class="button" href={stall.printPath("payout")}>
          Print the payout sheet
        </a>
        <ActionButton onAct={stall.savePayoutSheet}>Excel</ActionButton>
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
            `Waiting for a score, or ${stall.owner === "league" ? "an absence" : "a withdrawal"}, of ${awaited.join(", ")}.`}
        </p>
      )}
      {debts.map((debt) => (
        <p key={debt} class="caution">
          {debt}
        </p>
      ))}
      <ul class="records payees">
        {sheet.map((row) => (
          <Payee key={row.bowlerId} row={row} pay={pay} stall={stall} />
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
                  <bdi>{by}</bdi>, {instantText(at)}
                </small>
              </span>
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
