import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Places } from "../../protocol/leagues/standings.js";
import { usePolled } from "../shared/api/use-polled.js";
import type { Viewing } from "./viewing.js";

const MOST_LABELS = 10;

// The golden angle keeps neighbouring teams far apart in hue, however many there are.
const colourOf = (index: number): string => `hsl(${(40 + index * 137.5) % 360}, 85%, 70%)`;

/** Each team's line ends at its name, so the chart needs no legend. */
function Chart({ weeks, teams }: Places): JSX.Element {
  const [picked, setPicked] = useState<string>();
  const latest = (team: Places["teams"][number]): number => team.places[weeks.length - 1] ?? teams.length;
  const ordered = [...teams].sort((a, b) => latest(a) - latest(b));
  const x = (index: number): string => `${4 + (index * 92) / Math.max(1, weeks.length - 1)}%`;
  const y = (place: number): string => `${(100 * (place - 0.5)) / teams.length}%`;
  const every = Math.ceil(weeks.length / MOST_LABELS);

  return (
    <div class="places">
      <div class="places-chart">
        <svg role="img" aria-label="Each team’s place after each week">
          {weeks.map((week, index) => (
            <g key={week}>
              <line class="grid" x1={x(index)} x2={x(index)} y1={0} y2="100%" />
              {(weeks.length - 1 - index) % every === 0 && (
                <text x={x(index)} y="100%" dy={18}>
                  {week}
                </text>
              )}
            </g>
          ))}
          {teams.map(({ id, places }, team) => (
            <g key={id} style={{ color: colourOf(team) }} opacity={picked && picked !== id ? 0.15 : 1}>
              {places.map((place, index) => {
                const before = places[index - 1];
                return (
                  place !== null && (
                    <g key={index}>
                      {before && <line x1={x(index - 1)} y1={y(before)} x2={x(index)} y2={y(place)} />}
                      <circle cx={x(index)} cy={y(place)} r={4} />
                    </g>
                  )
                );
              })}
            </g>
          ))}
        </svg>
      </div>
      <div class="places-names">
        {ordered.map((team) => (
          <button
            key={team.id}
            type="button"
            style={{ color: colourOf(teams.indexOf(team)) }}
            aria-pressed={picked === team.id}
            aria-label={`${latest(team)} ${team.name}. By week: ${team.places.map((place) => place ?? "none").join(", ")}`}
            onClick={() => setPicked(picked === team.id ? undefined : team.id)}
          >
            {latest(team)} {team.name}
          </button>
        ))}
      </div>
    </div>
  );
}

export function PlacesTab({ viewing }: { viewing: Viewing }): JSX.Element | null {
  const places = usePolled("GET /leagues/{id}/places", { id: viewing.league.id }, viewing.version);
  if (!places) return null;
  if (places.weeks.length === 0) return <p>The chart begins when the first week has been bowled.</p>;
  return (
    <section class="panel">
      <h2>Places by week</h2>
      <p class="muted">Tap a team to pick out its line.</p>
      <Chart {...places} />
    </section>
  );
}
