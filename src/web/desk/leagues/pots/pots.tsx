import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { PotsNight } from "../../../../protocol/pots/views.js";
import { useSharedAnswer } from "../../../shared/api/use-shared-answer.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { Tabs, usePath } from "../../../shared/ui/route.js";
import { askedWeek, WeekPicker } from "../../../shared/ui/week-picker.js";
import type { Office } from "../office.js";
import { PayPage } from "./pay.js";
import { PotCards } from "./pot-cards.js";
import { SellPage } from "./sell.js";
import { StandingsPage } from "./standings.js";
import "./pots.css";

const PAGES: [
  part: string,
  title: string,
  Page: (props: { office: Office; night: PotsNight }) => JSX.Element | null,
][] = [
  ["", "Set up and draw", PotCards],
  ["sell", "Sell", SellPage],
  ["standings", "Standings", StandingsPage],
  ["pay", "Pay", PayPage],
];

export function PotsTab({ office, tonight }: { office: Office; tonight: number }): JSX.Element {
  const { id, league, version, home } = office;
  const part = usePath()[4] ?? "";
  // It stays on its week when the night's last score comes in.
  const opened = useRef(tonight).current;
  const week = askedWeek() ?? opened;
  const {
    answer: night,
    error,
    reload,
  } = useSharedAnswer("GET /leagues/{id}/weeks/{week}/pots", { id, week }, version);
  const [, , Page] = PAGES.find(([name]) => name === part && night?.pots.length) ?? PAGES[0]!;
  return (
    <>
      <div class="title-row">
        <h2>Pots of week {week}</h2>
        <WeekPicker week={week} first={league.firstWeek} last={league.weeks} />
      </div>
      {night && night.pots.length > 0 && (
        <Tabs
          label="Pots"
          base={`${home}/pots`}
          tabs={PAGES.map(([name, words]) => [name, words])}
          current={part}
          query={`?week=${week}`}
        />
      )}
      <Problem message={error?.message} />
      {/* A sale changes nothing but this night, and there are many. */}
      {night && <Page key={week} office={Page === SellPage ? { ...office, reload } : office} night={night} />}
    </>
  );
}
