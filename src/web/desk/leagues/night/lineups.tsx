import type { JSX } from "preact";
import { Lineup } from "../../../shared/recap/lineup.js";
import { useRecap } from "../../../shared/recap/use-recap.js";
import { Problem } from "../../../shared/ui/forms/form.js";

export function Lineups({ matchId }: { matchId: string }): JSX.Element {
  const { recap, problem, refresh } = useRecap(matchId);
  if (!recap) return <Problem message={problem} />;
  return (
    <>
      <p class="hint">Each change is saved at once.</p>
      <div class="columns">
        {recap.match.sides.map(({ teamId, team }, index) => (
          <section key={teamId}>
            <h3>{team}</h3>
            <Lineup recap={recap} side={index + 1} onSaved={refresh} />
          </section>
        ))}
      </div>
    </>
  );
}
