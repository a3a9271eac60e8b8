// The usual tournaments. Each is only a start: every event can be changed afterwards.
import type { NewEvent, Stage } from "../../../../protocol/tournaments/requests.js";
import type { Choice } from "../../../shared/ui/forms/fields.js";

export type Preset = "sweeper" | "all-events" | "stepladder" | "bracket";

export const PRESETS: Choice<Preset>[] = [
  ["sweeper", "Sweeper: most pins wins"],
  ["all-events", "Singles, doubles and team, with all-events"],
  ["stepladder", "Qualifying, a cut and a stepladder"],
  ["bracket", "Bracket, seeded by average"],
];

export interface Asked {
  preset: Preset;
  games: number;
  advance: number;
  entrySize: number;
  teamSize: number;
  baker: boolean;
  /** For one entry, and the part of it that goes to prizes. */
  fee: number | null;
  prizePart: number | null;
}

function feeFor({ fee, prizePart }: Asked, times = 1): NewEvent["fee"] {
  const parts = [
    { name: "Prize fund", cents: times * (prizePart ?? 0), prizeFund: true },
    { name: "Lineage and expenses", cents: times * ((fee ?? 0) - (prizePart ?? 0)), prizeFund: false },
  ];
  return parts.filter(({ cents }) => cents > 0);
}

const nameOfSize = (size: number): string => ["Singles", "Doubles", "Trios"][size - 1] ?? "Team";

export function eventsOf(asked: Asked): NewEvent[] {
  const { preset, games, advance, entrySize, teamSize, baker } = asked;
  const pins: Stage = { kind: "pins", games };
  if (preset === "all-events") {
    return [
      { name: "Singles", entrySize: 1, stages: [pins], fee: feeFor(asked) },
      { name: "Doubles", entrySize: 2, stages: [pins], fee: feeFor(asked, 2) },
      { name: "Team", entrySize: teamSize, stages: [pins], fee: feeFor(asked, teamSize) },
      { name: "All-events", entrySize: 1, stages: [pins], allEvents: true },
    ];
  }
  const stages: Record<typeof preset, Stage[]> = {
    sweeper: [pins],
    stepladder: [{ ...pins, advance }, { kind: "stepladder" }],
    bracket: [{ kind: "bracket" }],
  };
  return [
    {
      name: nameOfSize(entrySize),
      entrySize,
      baker: baker && entrySize > 1,
      stages: stages[preset],
      fee: feeFor(asked),
    },
  ];
}
