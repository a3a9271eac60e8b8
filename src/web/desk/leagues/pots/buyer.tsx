import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Count } from "../../../../protocol/pots/requests.js";
import type { PotsNight } from "../../../../protocol/pots/views.js";
import { KIND_NAMES } from "../../../../protocol/pots/words.js";
import { counted } from "../../../../protocol/sport.js";
import { api, type ApiError } from "../../../shared/api/client.js";
import { useAmounts } from "../../../shared/money/amounts.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import type { Stall } from "./stall.js";

type Bowler = PotsNight["bowlers"][number];
type Entry = Bowler["entries"][number];

const COUNTS: Count[] = [0, 1, 2, 3, 4, 5, "all", 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50];

interface BuyerProps {
  bowler: Bowler;
  pots: PotsNight["pots"];
  /** The ids of those that are still open. */
  selling: string[];
  stall: Stall;
}

/** Each choice is saved at once, and shown before the server has answered. */
export function Buyer({ bowler, pots, selling, stall }: BuyerProps): JSX.Element {
  const isLeague = stall.owner === "league";
  const { id: bowlerId, name, entries, cashCents, laterCents, accountCents } = bowler;
  const amount = useAmounts();
  const [chosen, setChosen] = useState<Record<string, Count>>({});
  const [chosenPay, setPay] = useState<Bowler["pay"]>();
  const [problem, setProblem] = useState<string>();
  const sales = useRef({ last: Promise.resolve(), waiting: 0 }).current;
  const pay = chosenPay ?? bowler.pay;
  const countOf = ({ potId, count }: Entry): Count => chosen[potId] ?? count;
  const open = entries.filter(({ potId }) => selling.includes(potId));

  useEffect(() => {
    if (sales.waiting === 0) setChosen({});
  }, [bowler]);

  // One after another, so that a slow answer cannot put two choices out of order.
  function sell(wanted: [Entry, Count][], by = pay): void {
    setProblem(undefined);
    setChosen({ ...chosen, ...Object.fromEntries(wanted.map(([{ potId }, count]) => [potId, count])) });
    for (const [entry, count] of wanted) {
      const body = { count, pay: by, was: countOf(entry) };
      sales.waiting++;
      sales.last = sales.last.then(async () => {
        await api("PUT /pots/{id}/entries/{bowlerId}", { id: entry.potId, bowlerId, body }).catch(
          ({ message }: ApiError) => {
            setProblem(message);
            setChosen({});
          },
        );
        if (--sales.waiting === 0) stall.reload();
      });
    }
  }

  function changePay(by: Bowler["pay"]): void {
    setPay(by);
    sell(
      open.filter((entry) => countOf(entry) !== 0).map((entry) => [entry, countOf(entry)]),
      by,
    );
  }

  function control(entry: Entry): JSX.Element | null {
    const pot = pots.find(({ id }) => id === entry.potId)!;
    const count = countOf(entry);
    const disabled = !selling.includes(pot.id);
    if (count === 0 && (disabled || entry.bar)) return null;
    return (
      <label key={pot.id} class={count === 0 ? undefined : "bought"}>
        {pot.kind === "brackets" ? (
          <select
            value={count}
            disabled={disabled}
            onChange={({ currentTarget: { value } }) => sell([[entry, value === "all" ? value : Number(value)]])}
          >
            {[...new Set([...COUNTS, count])].map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        ) : (
          <input
            type="checkbox"
            checked={count !== 0}
            disabled={disabled}
            onChange={({ currentTarget }) => sell([[entry, Number(currentTarget.checked)]])}
          />
        )}
        {pot.name}
      </label>
    );
  }

  function lastText({ potId, last }: Entry): string {
    const { kind } = pots.find(({ id }) => id === potId)!;
    if (kind !== "brackets") return KIND_NAMES[kind];
    return last === "all" ? "all brackets" : counted(last, "bracket");
  }

  const again = open.filter((entry) => entry.last !== 0 && !entry.bar);
  const bar = open.find((entry) => entry.bar)?.bar;
  const owed = [
    cashCents > 0 && `${amount(cashCents)} cash`,
    laterCents > 0 && `${amount(laterCents)} for all, under Pay`,
    accountCents > 0 && `${amount(accountCents)} on account`,
  ];
  const awaitsDraw = entries.some(
    ({ potId, count }) => count === "all" && pots.find(({ id }) => id === potId)?.status === "undrawn",
  );
  return (
    <div class="buyer" role="group" aria-label={name}>
      <p>
        <span>
          <bdi>{name}</bdi> {bar && <span class="muted">{bar}</span>}
        </span>
        <b>
          {Object.keys(chosen).length > 0
            ? "Saving…"
            : [...owed, awaitsDraw && "all, priced at the draw"].filter(Boolean).join(" + ")}
        </b>
      </p>
      <div class="entries">
        {entries.map(control)}
        {isLeague && open.some((entry) => !entry.bar) && (
          <label>
            <input
              type="checkbox"
              checked={pay === "account"}
              onChange={({ currentTarget }) => changePay(currentTarget.checked ? "account" : "cash")}
            />
            On account
          </label>
        )}
        {again.some((entry) => countOf(entry) !== entry.last) && (
          <button type="button" onClick={() => sell(again.map((entry) => [entry, entry.last]))}>
            Same as last {isLeague ? "week" : "time"}: {again.map(lastText).join(", ")}
          </button>
        )}
      </div>
      <Problem message={problem} />
    </div>
  );
}
