import type { JSX } from "preact";
import type { Payout } from "../../../../../protocol/money/views.js";
import { api } from "../../../../shared/api/client.js";
import { useAnswer } from "../../../../shared/api/use-answer.js";
import { Sum, useAmounts } from "../../../../shared/money/amounts.js";
import { ConfirmButton } from "../../../../shared/ui/forms/dialog.js";
import { Problem } from "../../../../shared/ui/forms/form.js";
import type { Treasury } from "../treasury.js";

type Slip = Payout["teamAccounts"][number];

function TeamSlips({ team, slips }: { team?: Payout["teams"][number]; slips: Slip[] }): JSX.Element | null {
  const amount = useAmounts();
  if (slips.length === 0) return null;
  const title = team?.team ?? "Substitutes and others";
  return (
    <section class="panel" aria-label={title}>
      <h3>
        <bdi>{title}</bdi>
      </h3>
      {team && <Sum lines={team.working} total={{ what: "The team’s prize", cents: team.cents }} />}
      {slips.map(({ name, working, balance, net }, index) => (
        <details key={index} class="worked">
          <summary>
            <bdi>{name}</bdi>{" "}
            <b class={net < 0 ? "owing" : undefined}>{net < 0 ? `owes ${amount(-net)}` : amount(net)}</b>
          </summary>
          <Sum
            lines={[...working, { what: balance < 0 ? "Less what is owed" : "Paid too much", cents: balance }].filter(
              ({ cents }) => cents !== 0,
            )}
          />
        </details>
      ))}
    </section>
  );
}

function Differences({ treasury: { id, reload }, payout }: { treasury: Treasury; payout: Payout }): JSX.Element {
  const lines = payout.differences.flatMap(({ name, prize, fees }) => [
    { what: `${name}, in prizes`, cents: prize },
    { what: `${name}, in fees (on the account already)`, cents: fees },
  ]);
  return (
    <section class="panel stack narrow" aria-label="Differences">
      <h2>Changed since it was paid</h2>
      <p class="hint">By today’s figures each should have had this much more, or with a minus less.</p>
      <Sum lines={lines.filter(({ cents }) => cents !== 0)} />
      {payout.differences.some(({ prize }) => prize !== 0) && (
        <ConfirmButton
          label="Put them on the accounts"
          onConfirm={() => api("POST /leagues/{id}/money/payout/corrections", { id }).then(reload)}
        >
          Each difference in prizes becomes a credit or a debt. You can then enter refunds and payments for them.
        </ConfirmButton>
      )}
    </section>
  );
}

export function PayoutPage({ treasury }: { treasury: Treasury }): JSX.Element {
  const { id, version, reload } = treasury;
  const amount = useAmounts();
  const { answer: payout, error } = useAnswer("GET /leagues/{id}/money/payout", { id }, version);
  if (!payout) return <Problem message={error?.message} />;

  const { teams, cashCents, doubts, paid, rounding } = payout;
  const ownAccounts = payout.teamAccounts.map((slip) => ({ ...slip, name: "The team itself" }));
  const slips = [...payout.bowlers, ...ownAccounts].filter(({ prize, balance }) => prize !== 0 || balance !== 0);
  const payOut = (): Promise<unknown> =>
    api("POST /leagues/{id}/money/payout", { id, body: { cashCents, anyway: doubts.length > 0 } }).finally(reload);

  return (
    <>
      <div class="title-row">
        <h2>{paid ? `${amount(cashCents)} was paid out` : `${amount(cashCents)} to pay out`}</h2>
        <div class="buttons">
          <a class="button" href={`/print/leagues/${id}/money/payout`}>
            Payout slips
          </a>
          <a class="button" href={`/print/leagues/${id}/money/cash`}>
            Notes and coins
          </a>
          {paid ? (
            <ConfirmButton
              key="back"
              label="Take back the payout"
              onConfirm={() => api("DELETE /leagues/{id}/money/payout", { id }).then(reload)}
            >
              Do this only if the envelopes were not handed out. Every entry of the payout is reversed.
            </ConfirmButton>
          ) : (
            <ConfirmButton key="pay" label="Pay out" class="primary" onConfirm={payOut}>
              {doubts.join(" ")} This enters {amount(cashCents)} as paid, and fixes every slip. A later correction shows
              as a difference.
            </ConfirmButton>
          )}
        </div>
      </div>
      {paid && (
        <p class="muted">
          Entered by <bdi>{paid.by}</bdi> on {new Date(paid.at).toLocaleDateString(undefined, { dateStyle: "long" })}.
        </p>
      )}
      {doubts.map((doubt) => (
        <p key={doubt} class="caution">
          {doubt}
        </p>
      ))}
      {rounding !== 0 && (
        <p class="muted">
          Rounding {rounding > 0 ? "adds" : "saves"} {amount(Math.abs(rounding))}.
        </p>
      )}
      {payout.differences.length > 0 && <Differences treasury={treasury} payout={payout} />}
      <div class="columns">
        {teams.map((team) => (
          <TeamSlips key={team.teamId} team={team} slips={slips.filter(({ teamId }) => teamId === team.teamId)} />
        ))}
        <TeamSlips slips={slips.filter(({ teamId }) => !teams.some((team) => team.teamId === teamId))} />
      </div>
    </>
  );
}
