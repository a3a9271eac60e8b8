import type { Books } from "../../../money/books.js";
import { checkPrizeList, prizeListText } from "../../../money/edits/settings.js";
import { costOf, mismatchOf } from "../../../money/prizes/cost.js";
import type { PrizeList, Proposal } from "../../../money/prizes/list.js";
import type { Prizes } from "../../../protocol/money/views.js";
import { refuse } from "../../../scoring/refusal.js";
import { newId } from "../../platform/database/database.js";
import type { Call, Handlers } from "../../platform/http/route.js";
import { booksFor } from "../load.js";
import { changeMoney, noted, type MoneyChange } from "../save.js";
import { prizesView } from "../views.js";

const MAX_PROPOSALS = 6;

async function changePrizes(call: Call<{ id: string }>, edit: (books: Books) => MoneyChange): Promise<Prizes> {
  await changeMoney(call, edit);
  return prizesView(await booksFor(call));
}

const proposalOf = ({ terms }: Books, id: string): Proposal =>
  terms.proposals.find((proposal) => proposal.id === id) ??
  refuse("unknown_proposal", "There is no such proposal. It may have been adopted or dropped.");

function putInForce(books: Books, prizeList: PrizeList, proposalId?: string): MoneyChange {
  checkPrizeList(books, prizeList);
  return {
    entries: [
      noted(
        books,
        `Prize list: ${prizeListText(books, prizeList)}. It was ${prizeListText(books, books.terms.prizeList)}.`,
      ),
    ],
    terms: (terms) => ({ ...terms, prizeList, proposals: terms.proposals.filter(({ id }) => id !== proposalId) }),
  };
}

function propose(books: Books, proposal: Proposal): MoneyChange {
  const { id, name, list } = proposal;
  checkPrizeList(books, list);
  const others = books.terms.proposals.filter((other) => other.id !== id);
  if (others.length >= MAX_PROPOSALS)
    refuse("too_many_proposals", `A league can have ${MAX_PROPOSALS} proposals. Drop one first.`);
  if (others.some((other) => other.name === name))
    refuse("proposal_twice", `There is already a proposal called ${name}.`);
  const isNew = others.length === books.terms.proposals.length;
  return {
    entries: [noted(books, `Proposal ${name}: ${prizeListText(books, list)}.`)],
    terms: ({ proposals, ...terms }) => ({
      ...terms,
      proposals: isNew ? [...proposals, proposal] : proposals.map((old) => (old.id === id ? proposal : old)),
    }),
  };
}

export const prizeHandlers = {
  "PUT /leagues/{id}/money/prize-list": (call) => changePrizes(call, (books) => putInForce(books, call.body)),
  "POST /leagues/{id}/money/proposals": (call) =>
    changePrizes(call, (books) => propose(books, { id: newId(), ...call.body })),
  "PUT /leagues/{id}/money/proposals/{proposalId}": (call) =>
    changePrizes(call, (books) => propose(books, { ...proposalOf(books, call.params.proposalId), ...call.body })),
  "DELETE /leagues/{id}/money/proposals/{proposalId}": (call) =>
    changePrizes(call, (books) => {
      const { id, name } = proposalOf(books, call.params.proposalId);
      return {
        entries: [noted(books, `Dropped the proposal ${name}.`)],
        terms: (terms) => ({ ...terms, proposals: terms.proposals.filter((proposal) => proposal.id !== id) }),
      };
    }),
  "POST /leagues/{id}/money/proposals/{proposalId}/adopt": (call) =>
    changePrizes(call, (books) => {
      const { id, list } = proposalOf(books, call.params.proposalId);
      const mismatch = mismatchOf(books, costOf(books, list));
      if (mismatch) refuse("does_not_add_up", `${mismatch} A proposal must add up before it is adopted.`);
      return putInForce(books, list, id);
    }),
} satisfies Partial<Handlers>;
