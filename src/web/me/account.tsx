import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Statement } from "../../protocol/money/views.js";
import { api, type ApiError } from "../shared/api/client.js";
import { Sum, useAmounts } from "../shared/money/amounts.js";
import { Problem } from "../shared/ui/forms/form.js";
import type { Mine } from "./mine.js";

function Working({ mine: { league, bowlerId, sending } }: { mine: Mine }): VNode | null {
  const amount = useAmounts();
  const [got, setGot] = useState<{ statement?: Statement; problem?: string }>({});
  useEffect(() => {
    api("GET /leagues/{id}/money/accounts/{holder}", { id: league.id, holder: bowlerId }, sending).then(
      (statement) => setGot({ statement }),
      ({ message }: ApiError) => setGot({ problem: message }),
    );
  }, [league.account?.balance]);
  if (!got.statement) return <Problem message={got.problem} />;

  const { lines, inAdvance } = got.statement;
  const total = { what: "Balance", cents: lines[lines.length - 1]?.balance ?? 0 };
  return (
    <>
      <Sum lines={lines.map(({ week, what, cents }) => ({ what: `Week ${week}: ${what}`, cents }))} total={total} />
      {inAdvance > 0 && <p>The last weeks are due in advance: {amount(inAdvance)}.</p>}
    </>
  );
}

export function Account({ mine }: { mine: Mine }): VNode | null {
  const amount = useAmounts();
  const [open, setOpen] = useState(false);
  if (!mine.league.account) return null;
  const { balance, arrears } = mine.league.account;
  const words =
    arrears > 0
      ? `You owe ${amount(arrears)}`
      : balance > 0
        ? `You are ${amount(balance)} in credit`
        : "You are paid up";
  return (
    <details class="panel own-account" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class={arrears > 0 ? "owing" : undefined}>{words}</summary>
      {open && <Working mine={mine} />}
    </details>
  );
}
