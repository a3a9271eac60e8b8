import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PotsNight } from "../../../../protocol/pots/views.js";
import { Buyer } from "./buyer.js";
import type { Stall } from "./stall.js";

const NOT_FOUND = {
  league:
    "Nobody in the league has that name. The secretary can add a new substitute, and so can a captain, in tonight’s lineup.",
  tournament: "Nobody in this squad has that name. Put their entry in the squad first.",
};

export function SellPage({ stall, night }: { stall: Stall; night: PotsNight }): JSX.Element {
  const [search, setSearch] = useState("");
  const { pots, closed } = night;
  const selling = closed ? [] : pots.filter(({ status }) => status === "undrawn");
  const wanted = search.trim().toLowerCase();
  const bowlers = night.bowlers.filter(({ name, heading, expected, entries }) => {
    const hasBought = entries.some(({ count }) => count !== 0);
    if (selling.length === 0 && !hasBought) return false;
    return wanted ? `${name} ${heading}`.toLowerCase().includes(wanted) : expected || hasBought;
  });
  const headings = [...new Set(bowlers.map(({ heading }) => heading))];

  return (
    <>
      <div class="selling-bar">
        <input
          type="search"
          aria-label="Find a bowler"
          placeholder={stall.owner === "league" ? "Find a bowler or a substitute" : "Find a bowler"}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        {selling
          .filter(({ kind }) => kind === "brackets")
          .map(({ id, name, sales }) => (
            <small key={id}>
              {name}: {sales}.
            </small>
          ))}
      </div>
      {closed && <p class="caution">Entries have closed, since {closed}.</p>}
      {wanted && selling.length > 0 && bowlers.length === 0 && <p>{NOT_FOUND[stall.owner]}</p>}
      <div class="buyers">
        {headings.map((heading) => (
          <section key={heading} class="panel" aria-label={heading}>
            <h3>
              <bdi>{heading}</bdi>
            </h3>
            {bowlers
              .filter((bowler) => bowler.heading === heading)
              .map((bowler) => (
                <Buyer
                  key={bowler.id}
                  bowler={bowler}
                  pots={pots}
                  selling={selling.map(({ id }) => id)}
                  stall={stall}
                />
              ))}
          </section>
        ))}
      </div>
    </>
  );
}
