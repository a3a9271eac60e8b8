import { Fragment, type JSX } from "preact";
import { useSharedAnswer } from "../../../../shared/api/use-shared-answer.js";
import { Problem } from "../../../../shared/ui/forms/form.js";
import { Link } from "../../../../shared/ui/route.js";
import { WeekPicker } from "../../../../shared/ui/week-picker.js";
import { weekShown, type Treasury } from "../treasury.js";
import { Banking } from "./banking.js";
import { EnvelopeCard } from "./envelope.js";

export function CollectPage({ treasury }: { treasury: Treasury }): JSX.Element {
  const { id, league, terms, version, home } = treasury;
  const week = weekShown(treasury);
  const { answer: collection, error } = useSharedAnswer("GET /leagues/{id}/money/weeks/{week}", { id, week }, version);
  if (terms.fees.length === 0) {
    return (
      <p class="panel">
        <Link to={`${home}/money/fees`}>Set the weekly fee</Link> first. What each bowler owes then follows from the
        roster and the calendar.
      </p>
    );
  }

  const awaited = collection?.envelopes.filter(({ entryIds, usual }) => entryIds.length === 0 && usual > 0) ?? [];
  return (
    <>
      <div class="title-row">
        <h2>
          Envelopes of week {week}{" "}
          {collection && (
            <span class="badge" role="status">
              {collection.envelopes.length - awaited.length} of {collection.envelopes.length} in
            </span>
          )}
        </h2>
        <WeekPicker week={week} first={league.firstWeek} last={league.weeks} />
      </div>
      <p class="muted">If somebody did not pay the usual, tap their name first.</p>
      <Problem message={error?.message} />
      <div class="envelopes">
        {collection?.envelopes.map((envelope) => (
          <EnvelopeCard
            key={`${week} ${envelope.teamId}`}
            treasury={treasury}
            week={week}
            envelope={envelope}
            isBanked={collection.banked > 0}
          />
        ))}
      </div>
      <p hidden={awaited.length === 0}>
        Still to come:{" "}
        {awaited.map(({ teamId, team }, index) => (
          <Fragment key={teamId}>
            {index > 0 && ", "}
            <a href={`#${teamId}`}>{team}</a>
          </Fragment>
        ))}
      </p>
      {collection && <Banking treasury={treasury} collection={collection} />}
    </>
  );
}
