import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OpenPlace } from "../../protocol/me/routes.js";
import { Facts } from "../follow/night.js";
import { api, type ApiError } from "../shared/api/client.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { Problem } from "../shared/ui/forms/form.js";
import { dayText, type Mine } from "./mine.js";
import { Fixture } from "./night.js";

/** The places that this bowler could take. A refusal outlasts its card, which goes when somebody else was first. */
export function Places({ mine }: { mine: Mine }): VNode {
  const { league, bowlerId, sending, reload } = mine;
  const [problem, setProblem] = useState<string>();

  async function take({ date, teamId }: OpenPlace): Promise<void> {
    setProblem(undefined);
    const given = { id: league.id, date, bowlerId, body: { teamId } };
    await api("PUT /leagues/{id}/substitutes/{date}/{bowlerId}", given, sending).catch(({ message }: ApiError) =>
      setProblem(message),
    );
    reload();
  }

  return (
    <>
      <Problem message={problem} />
      {league.places.map((place) => (
        <section
          key={place.date + place.teamId}
          class="panel next-night open-place"
          aria-label="A place for a substitute"
        >
          <h2 class="eyebrow">
            <bdi>{place.team}</bdi> need a substitute · {league.name}
          </h2>
          <Fixture mine={mine} night={place} />
          <Facts facts={{ Average: place.average, Handicap: place.handicap }} />
          <ActionButton class="primary" onAct={() => take(place)}>
            <span>
              I’ll bowl {dayText(mine, place.date)} for <bdi>{place.team}</bdi>
            </span>
          </ActionButton>
        </section>
      ))}
    </>
  );
}
