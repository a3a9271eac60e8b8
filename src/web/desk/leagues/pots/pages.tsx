import type { JSX } from "preact";
import type { PotsNight } from "../../../../protocol/pots/views.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { Tabs, usePath } from "../../../shared/ui/route.js";
import { PayPage } from "./pay.js";
import { PotCards } from "./pot-cards.js";
import { SellPage } from "./sell.js";
import type { Stall } from "./stall.js";
import { StandingsPage } from "./standings.js";
import "./pots.css";

const PAGES: [part: string, title: string, Page: (props: { stall: Stall; night: PotsNight }) => JSX.Element][] = [
  ["", "Set up and draw", PotCards],
  ["sell", "Sell", SellPage],
  ["standings", "Standings", StandingsPage],
  ["pay", "Pay", PayPage],
];

interface PotPagesProps {
  stall: Stall;
  night: PotsNight | undefined;
  problem: string | undefined;
  /** Goes with every tab. */
  query: string;
  /** A sale changes nothing but these pots, and there are many. */
  afterSale: () => void;
}

/** Each page but the first adds its name to the address that these are shown at. */
export function PotPages({ stall, night, problem, query, afterSale }: PotPagesProps): JSX.Element {
  const path = usePath();
  const asked = PAGES.find(([name]) => name === path[path.length - 1]);
  const hasPots = night !== undefined && night.pots.length > 0;
  const [part, , Page] = hasPots && asked ? asked : PAGES[0]!;
  return (
    <>
      {hasPots && (
        <Tabs
          label="Pots"
          base={`/${(asked ? path.slice(0, -1) : path).join("/")}`}
          tabs={PAGES.map(([name, words]) => [name, words])}
          current={part}
          query={query}
        />
      )}
      <Problem message={problem} />
      {night && <Page stall={Page === SellPage ? { ...stall, reload: afterSale } : stall} night={night} />}
    </>
  );
}
