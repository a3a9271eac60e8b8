import type { JSX } from "preact";
import type { MoneyTerms } from "../../../../protocol/money/views.js";
import { Tabs, usePath } from "../../../shared/ui/route.js";
import type { Office } from "../office.js";
import { AccountsPage } from "./accounts.js";
import { CollectPage } from "./collect/collect.js";
import { FeesPage } from "./fees/fees.js";
import { LedgerPage } from "./ledger.js";
import { PapersPage } from "./papers.js";
import { PayoutPage } from "./prizes/payout.js";
import { PrizesPage } from "./prizes/prizes.js";
import type { Treasury } from "./treasury.js";
import "./money.css";

const PAGES: [part: string, title: string, Page: (props: { treasury: Treasury }) => JSX.Element | null][] = [
  ["", "Collect", CollectPage],
  ["accounts", "Accounts", AccountsPage],
  ["ledger", "Ledger", LedgerPage],
  ["fees", "Fees", FeesPage],
  ["prizes", "Prizes", PrizesPage],
  ["payout", "Payout", PayoutPage],
  ["print", "Print", PapersPage],
];

export function MoneyTab({ office, terms }: { office: Office; terms: MoneyTerms }): JSX.Element {
  const part = usePath()[4] ?? "";
  const [, , Page] = PAGES.find(([name]) => name === part) ?? PAGES[0]!;
  return (
    <>
      <Tabs
        label="Money"
        base={`${office.home}/money`}
        tabs={PAGES.map(([name, words]) => [name, words])}
        current={part}
        query={location.search}
      />
      <Page treasury={{ ...office, terms }} />
    </>
  );
}
