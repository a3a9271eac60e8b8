import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LiveSheet } from "../follow/live-sheet.js";
import { BracketsAtStake, Pots } from "../follow/pots.js";
import { useTopic } from "../shared/live/hooks.js";
import { Currency } from "../shared/money/amounts.js";
import { lanesText } from "../shared/sheet/reading.js";
import { DialogButton } from "../shared/ui/forms/dialog.js";
import { useTitle } from "../shared/ui/use-title.js";
import { Account } from "./account.js";
import { Buying } from "./buying.js";
import { LastMatch } from "./last-match.js";
import { Messages } from "./messages.js";
import type { Mine } from "./mine.js";
import { NextNight } from "./night.js";
import { useLastSeen } from "./offline.js";
import { keyFor, useOwnPage, type OwnKey } from "./own-keys.js";
import { Places } from "./places.js";
import { TeamMatch } from "./team-match.js";

export function Own({ id, keys, checked }: { id: string; keys: OwnKey[]; checked: boolean }): VNode {
  const own = useLastSeen(`bowler:${id}`, useTopic(`bowler:${id}`).view)?.sheet ?? null;
  // A league match that is over is summed up below, and would bury all else.
  const sheet = own?.matchId && own.status !== "open" && !own.match?.bankedOn ? null : own;
  const { pots = [] } = useTopic(`entrant:${id}`).view ?? {};
  const cause = [own?.id, own?.status, ...pots.map(({ summary }) => summary)].join();
  const { page: fresh, error, reload } = useOwnPage(id, keys, cause);
  const page = useLastSeen(`page:${id}`, fresh);
  useTitle(page?.bowler.name);
  useEffect(() => {
    // Opening again finds which of the phone's links has been revoked, and says so.
    if (checked && error?.status === 401) location.reload();
  }, [error]);
  if (!page) return <h1>{error && !error.retryable ? error.message : "Connecting…"}</h1>;

  const { bowler, today } = page;
  const leagues = page.leagues.map((league): Mine => ({
    league,
    bowlerId: id,
    today,
    sending: { key: keyFor(keys, league.id) },
    reload,
  }));
  const hasAccount = page.leagues.some(({ account }) => account);
  const onSale = page.leagues.flatMap((league) => league.pots.map((pot) => pot.id));
  return (
    <Currency.Provider value={page.currency}>
      <div class="heading">
        <div>
          {sheet && <p class="eyebrow">{lanesText(sheet.lanes)}</p>}
          <h1>
            <bdi>{bowler.name}</bdi>
          </h1>
        </div>
        {sheet && <a href="#nights">{hasAccount ? "Nights and money" : "Next nights"}</a>}
      </div>
      <BracketsAtStake pots={pots} />
      {sheet && <LiveSheet key={sheet.id} sheet={sheet} bowlerId={id} />}
      {leagues.map((mine) => (
        <TeamMatch key={mine.league.id} mine={mine} ownSheetId={sheet?.id} />
      ))}
      <Pots pots={pots.filter((pot) => !onSale.includes(pot.id))} />
      <span id="nights" class="visually-hidden" />
      {leagues.map((mine) => (
        <Places key={mine.league.id} mine={mine} />
      ))}
      {leagues.map((mine) => (
        <div key={mine.league.id} class="stack own-league">
          <NextNight mine={mine} />
          <Buying mine={mine} />
          <Account mine={mine} />
          <LastMatch mine={mine} />
        </div>
      ))}
      {leagues.length === 0 && <p class="muted">You are in no league just now.</p>}
      <div class="pair-of-buttons">
        <DialogButton label="Messages">{(close) => <Messages page={page} keys={keys} onDone={close} />}</DialogButton>
        <a class="button" href={`/bowlers/${id}`}>
          Statistics
        </a>
      </div>
    </Currency.Provider>
  );
}
