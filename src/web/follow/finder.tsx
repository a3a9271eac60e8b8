import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Bowler } from "../../protocol/bowlers/bowler.js";
import { searchNameOf } from "../../protocol/bowlers/names.js";
import type { LaneSummary } from "../../protocol/lanes/lane.js";
import { MAX_NAME_LENGTH } from "../../protocol/limits.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useTopic } from "../shared/live/hooks.js";
import { lanesText } from "../shared/sheet/reading.js";
import { Namesake } from "../shared/ui/namesake.js";
import { useFollowed } from "./followed.js";

const SHOWN = 20;

interface Found {
  name: string;
  href: string;
  where?: string;
  /** None for a guest. */
  bowler?: Bowler;
}

/** Guests have no record to search, so they are found on the lanes. */
function guestsNamed(search: string, lanes: LaneSummary[]): Found[] {
  return lanes.flatMap(({ number, sheet }) =>
    sheet?.lanes[0] === number
      ? sheet.lines
          .filter((line) => !line.bowlerId && searchNameOf(line.name).includes(searchNameOf(search)))
          .map(({ name }) => ({ name, href: `/follow/${number}`, where: lanesText(sheet.lanes) }))
      : [],
  );
}

function located({ id, name }: Bowler, lanes: LaneSummary[]): Found {
  const sheet = lanes.find((lane) => lane.sheet?.lines.some((line) => line.bowlerId === id))?.sheet;
  return {
    name,
    bowler: { id, name },
    href: `/follow?bowler=${id}`,
    where: sheet ? lanesText(sheet.lanes) : undefined,
  };
}

export function Finder(): VNode {
  const [search, setSearch] = useState("");
  const lanes = useTopic("centre").view?.lanes ?? [];
  const bowlers = usePolled("GET /bowlers", search ? { query: { limit: SHOWN, search } } : null);
  const followed = useFollowed();
  const known = search ? (bowlers ?? []) : followed;
  const found = [...(search ? guestsNamed(search, lanes) : []), ...known.map((bowler) => located(bowler, lanes))];
  return (
    <>
      <h1>Find a bowler</h1>
      <label class="field">
        Name
        <input
          type="search"
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          onInput={(event) => setSearch(event.currentTarget.value.trim())}
        />
      </label>
      <ul class="found" aria-live="polite">
        {found.map(({ name, href, where, bowler }) => (
          <li key={href + name}>
            <a href={href}>
              <bdi>{name}</bdi> {bowler && <Namesake bowler={bowler} among={known} />}{" "}
              {where && <span class="badge live">{where}</span>}
            </a>
          </li>
        ))}
        {bowlers && found.length === 0 && <li class="muted">Nobody has that name. Try a part of it.</li>}
        {bowlers?.length === SHOWN && <li class="muted">There may be more. Keep typing.</li>}
      </ul>
      <h2>Or pick a lane</h2>
      <nav class="lane-picks" aria-label="Lanes">
        {lanes.map(({ number, sheet }) => (
          <a
            class={sheet ? "button primary" : "button"}
            href={`/follow/${number}`}
            aria-label={`Lane ${number}${sheet ? ", in play" : ""}`}
          >
            {number}
          </a>
        ))}
      </nav>
    </>
  );
}
