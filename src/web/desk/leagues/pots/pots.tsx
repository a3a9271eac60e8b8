import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { api, request } from "../../../shared/api/client.js";
import { useSharedAnswer } from "../../../shared/api/use-shared-answer.js";
import { Link, usePath } from "../../../shared/ui/route.js";
import { askedWeek, WeekPicker } from "../../../shared/ui/week-picker.js";
import { download } from "../../download.js";
import type { Office } from "../office.js";
import { PotPages } from "./pages.js";
import type { Stall } from "./stall.js";

function stallOf({ id, league, reload }: Office, week: number): Stall {
  const at = { id, week };
  return {
    place: { leagueId: id, week },
    owner: "league",
    games: league.gamesPerMatch,
    hasHandicap: league.rules.handicap !== null,
    printPath: (report) => `/print/leagues/${id}/pots/${report}?week=${week}`,
    repeat: () => api("POST /leagues/{id}/weeks/{week}/pots/repeat", at),
    pay: (payments) => api("POST /leagues/{id}/weeks/{week}/pots/payments", { ...at, body: { payments } }),
    undoPayments: (bowlerId) => api("DELETE /leagues/{id}/weeks/{week}/pots/payments/{bowlerId}", { ...at, bowlerId }),
    savePayoutSheet: () =>
      download(
        request("GET /leagues/{id}/weeks/{week}/pots/export/{report}.{format}", {
          ...at,
          report: "payout",
          format: "xlsx",
        }),
      ),
    reload,
  };
}

export function PotsTab({ office, tonight }: { office: Office; tonight: number }): JSX.Element {
  const { id, league, version } = office;
  // The week is in the address.
  usePath();
  // It stays on its week when the night's last score comes in.
  const opened = useRef(tonight).current;
  const week = askedWeek() ?? opened;
  const { answer, error, reload } = useSharedAnswer("GET /leagues/{id}/weeks/{week}/pots", { id, week }, version);
  return (
    <>
      <div class="title-row">
        <h2>Pots of week {week}</h2>
        <WeekPicker week={week} first={league.firstWeek} last={league.weeks} />
      </div>
      {answer?.closed && answer.pots.length === 0 && week < league.weeks && (
        <p>
          <Link to={`${office.home}/pots?week=${week + 1}`}>Set up the pots of week {week + 1}</Link>
        </p>
      )}
      <PotPages
        key={week}
        stall={stallOf(office, week)}
        night={answer}
        problem={error?.message}
        query={`?week=${week}`}
        afterSale={reload}
      />
    </>
  );
}
