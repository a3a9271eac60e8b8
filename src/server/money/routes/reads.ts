import { weekOf } from "../../../league/results/figures.js";
import { weekNow, type Books } from "../../../money/books.js";
import { collectionOf } from "../../../money/dues/collection.js";
import { positionOf } from "../../../money/fund.js";
import { costOf, mismatchOf } from "../../../money/prizes/cost.js";
import { REPORTS, type ReportName } from "../../../money/reports/reports.js";
import type { Report } from "../../../protocol/money/views.js";
import { keptIdOf } from "../../bowlers/bowlers.js";
import { bowlingDayNow } from "../../centre/centre.js";
import { sharedAnswer } from "../../leagues/routes/shared-answers.js";
import { allowMember } from "../../platform/access/actor.js";
import { paged } from "../../platform/http/paging.js";
import type { Call, Encoded, Handlers } from "../../platform/http/route.js";
import { booksFor, readBooks } from "../load.js";
import { accountsView, ledgerView, payoutView, prizesView, statementView, termsView } from "../views.js";

type WeekCall = Call<{ id: string }, { week?: number } | undefined>;

export async function weekAsked({ house, query }: Pick<WeekCall, "house" | "query">, books: Books): Promise<number> {
  return weekOf(books.season, query?.week ?? weekNow(books, await bowlingDayNow(house.db))).number;
}

/** The key is checked first, and then the answer is built once for each state of the books. */
async function viewOf<Answer>(call: WeekCall, build: (books: Books, week: number) => Answer): Promise<Encoded<Answer>> {
  return answerFrom(call, await booksFor(call), build);
}

async function answerFrom<Answer>(
  call: WeekCall,
  books: Books,
  build: (books: Books, week: number) => Answer,
): Promise<Encoded<Answer>> {
  const week = await weekAsked(call, books);
  return sharedAnswer(call, books, () => build(books, week), `${week} ${JSON.stringify(call.params)}`);
}

export const reportOf = (books: Books, name: ReportName, week: number): Report => ({
  ...REPORTS[name](books, week),
  currency: books.currency,
});

export const moneyReadHandlers = {
  "GET /leagues/{id}/money": (call) => viewOf(call, termsView),
  "GET /leagues/{id}/money/accounts": (call) => viewOf(call, accountsView),
  "GET /leagues/{id}/money/accounts/{holder}": async (call) => {
    const { house, actor, params } = call;
    const holder = await keptIdOf(house.db, params.holder);
    allowMember(actor, params.id, holder);
    return answerFrom(call, await readBooks(house, params.id), (books, week) => statementView(books, holder, week));
  },
  "GET /leagues/{id}/money/ledger": async (call) => paged(call, ledgerView(await booksFor(call), call.query)),
  "GET /leagues/{id}/money/position": (call) => viewOf(call, (books, week) => ({ week, ...positionOf(books, week) })),
  "GET /leagues/{id}/money/weeks/{week}": (call) => viewOf(call, (books) => collectionOf(books, call.params.week)),
  "GET /leagues/{id}/money/prize-list": (call) => viewOf(call, prizesView),
  "GET /leagues/{id}/money/prize-cost": async (call) => {
    const books = await booksFor(call);
    const cost = costOf(books, call.query.list);
    return { cents: cost.cents, mismatch: mismatchOf(books, cost) };
  },
  "GET /leagues/{id}/money/payout": (call) => viewOf(call, payoutView),
  "GET /leagues/{id}/money/reports/{report}": (call) =>
    viewOf(call, (books, week) => reportOf(books, call.params.report, week)),
} satisfies Partial<Handlers>;
