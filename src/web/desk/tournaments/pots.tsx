import type { JSX } from "preact";
import type { Squad, Tournament } from "../../../protocol/tournaments/views.js";
import { api, request } from "../../shared/api/client.js";
import { useSharedAnswer } from "../../shared/api/use-shared-answer.js";
import { download } from "../download.js";
import { PotPages } from "../leagues/pots/pages.js";
import type { Stall } from "../leagues/pots/stall.js";
import type { Office } from "./office.js";

/** Its pages add `/sell`, `/standings` or `/pay` to the address that it is shown at. */
function SquadPots({ tournament, squad }: { tournament: Tournament; squad: Squad }): JSX.Element {
  const { id, version } = tournament;
  const at = { id, squadId: squad.id };
  const { answer, error, reload } = useSharedAnswer("GET /tournaments/{id}/squads/{squadId}/pots", at, version);
  const event = tournament.events.find((one) => one.id === squad.eventId)!;

  const stall: Stall = {
    place: { tournamentId: id, squadId: squad.id },
    owner: "tournament",
    games: event.progress[squad.stage - 1]!.games,
    hasHandicap: tournament.handicap !== null,
    printPath: (report) => `/print/tournaments/${id}/pots/${report}?squad=${squad.id}`,
    repeat: () => api("POST /tournaments/{id}/squads/{squadId}/pots/repeat", at),
    pay: (payments) => api("POST /tournaments/{id}/squads/{squadId}/pots/payments", { ...at, body: { payments } }),
    undoPayments: (bowlerId) =>
      api("DELETE /tournaments/{id}/squads/{squadId}/pots/payments/{bowlerId}", { ...at, bowlerId }),
    savePayoutSheet: () =>
      download(
        request("GET /tournaments/{id}/squads/{squadId}/pots/export/{report}.{format}", {
          ...at,
          report: "payout",
          format: "xlsx",
        }),
      ),
    reload,
  };
  return (
    <>
      <h2>
        Pots of <bdi>{squad.name}</bdi>
      </h2>
      <PotPages
        key={squad.id}
        stall={stall}
        night={answer}
        problem={error?.message}
        query={location.search}
        afterSale={reload}
      />
    </>
  );
}

export function PotsTab({ office: { tournament } }: { office: Office }): JSX.Element {
  const asked = new URLSearchParams(location.search).get("squad");
  const squad = tournament.squads.find(({ id }) => id === asked);
  return squad ? <SquadPots tournament={tournament} squad={squad} /> : <p>Choose a squad’s pots under Squads.</p>;
}
