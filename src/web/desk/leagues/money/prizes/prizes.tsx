import type { ComponentChildren, JSX } from "preact";
import type { CostedList } from "../../../../../protocol/money/views.js";
import { api } from "../../../../shared/api/client.js";
import { useAnswer } from "../../../../shared/api/use-answer.js";
import { Sum, useAmounts } from "../../../../shared/money/amounts.js";
import { ConfirmButton, DialogButton } from "../../../../shared/ui/forms/dialog.js";
import { Problem } from "../../../../shared/ui/forms/form.js";
import type { Treasury } from "../treasury.js";
import { BudgetForm } from "./budget.js";
import { PrizeListForm } from "./list-form.js";

function ListCard({
  title,
  costed,
  children,
}: {
  title: string;
  costed: CostedList;
  children: ComponentChildren;
}): JSX.Element {
  const amount = useAmounts();
  const teams = [...costed.teams].sort((a, b) => b.cents - a.cents);
  return (
    <section class="panel stack" aria-label={title}>
      <h2>
        <bdi>{title}</bdi>
      </h2>
      <Sum lines={costed.working} total={{ what: "All prizes", cents: costed.cents }} />
      <p class={costed.mismatch ? "caution" : "done"}>{costed.mismatch ?? "It adds up to the fund."}</p>
      <div class="buttons">{children}</div>
      <div>
        <h3>Each team, if it ended now</h3>
        {teams.map(({ teamId, team, cents, working }) => (
          <details key={teamId} class="worked">
            <summary>
              <bdi>{team}</bdi> <b>{amount(cents)}</b>
            </summary>
            {working.length > 0 ? <Sum lines={working} /> : <p class="hint">It has won nothing.</p>}
          </details>
        ))}
      </div>
    </section>
  );
}

export function PrizesPage({ treasury }: { treasury: Treasury }): JSX.Element {
  const { id, version, reload } = treasury;
  const { answer: prizes, error } = useAnswer("GET /leagues/{id}/money/prize-list", { id }, version);
  if (!prizes) return <Problem message={error?.message} />;

  const { fund, inForce, proposals } = prizes;
  const editList = (label: string): JSX.Element => (
    <DialogButton label={label} class={inForce ? undefined : "primary"} wide>
      {(close) => (
        <PrizeListForm
          treasury={treasury}
          fund={fund.cents}
          list={inForce?.list}
          close={close}
          onSave={({ list }) => api("PUT /leagues/{id}/money/prize-list", { id, body: list })}
        />
      )}
    </DialogButton>
  );

  return (
    <div class="columns prize-lists">
      <section class="panel stack" aria-label="The prize fund">
        <h2>The prize fund</h2>
        <Sum lines={fund.working} total={{ what: "At the end, if all pay", cents: fund.cents }} />
        <div class="buttons">
          {!inForce && editList("Write the prize list")}
          <DialogButton label="Add a proposal" wide>
            {(close) => (
              <PrizeListForm
                treasury={treasury}
                fund={fund.cents}
                name=""
                list={(proposals[proposals.length - 1] ?? inForce)?.list}
                close={close}
                onSave={(body) => api("POST /leagues/{id}/money/proposals", { id, body })}
              />
            )}
          </DialogButton>
          <DialogButton label="Expected income and expenses">
            {(close) => <BudgetForm treasury={treasury} close={close} />}
          </DialogButton>
        </div>
      </section>
      {inForce && (
        <ListCard title="The prize list" costed={inForce}>
          {editList("Change the prize list")}
        </ListCard>
      )}
      {proposals.map(({ id: proposalId, name, ...costed }) => (
        <ListCard key={proposalId} title={`Proposal: ${name}`} costed={costed}>
          <ConfirmButton
            label="Adopt"
            title={`Adopt ${name}`}
            disabled={costed.mismatch !== null}
            onConfirm={() =>
              api("POST /leagues/{id}/money/proposals/{proposalId}/adopt", { id, proposalId }).then(reload)
            }
          >
            It becomes the prize list{inForce && ", in place of the one in force"}.
          </ConfirmButton>
          <DialogButton label="Change" title={`Change ${name}`} wide>
            {(close) => (
              <PrizeListForm
                treasury={treasury}
                fund={fund.cents}
                name={name}
                list={costed.list}
                close={close}
                onSave={(body) => api("PUT /leagues/{id}/money/proposals/{proposalId}", { id, proposalId, body })}
              />
            )}
          </DialogButton>
          <ConfirmButton
            label="Drop"
            title={`Drop ${name}`}
            onConfirm={() => api("DELETE /leagues/{id}/money/proposals/{proposalId}", { id, proposalId }).then(reload)}
          >
            The ledger keeps a note of what it was.
          </ConfirmButton>
        </ListCard>
      ))}
    </div>
  );
}
