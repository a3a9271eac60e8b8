// The next night in one league, and "I'm out".
import type { VNode } from "preact";
import type { OpenPlace, OwnNight } from "../../protocol/me/routes.js";
import { Facts, Pairing } from "../follow/night.js";
import { api } from "../shared/api/client.js";
import { nightText, placeText } from "../shared/sheet/reading.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { dayText, tonightText, type Mine } from "./mine.js";

const ATTENDANCE = { in: "In", out: "Out", substitute: "Substitute", resting: "Not in the lineup" };

export function Fixture({ mine, night }: { mine: Mine; night: OpenPlace }): VNode {
  const { date, time, opponent, matchId } = night;
  const isUnpaired = !opponent && !matchId;
  return (
    <>
      <p class="turn-name">{date === mine.today ? tonightText(time) : nightText(night)}</p>
      <Pairing {...night} opponent={isUnpaired ? "a team not yet known" : opponent} />
    </>
  );
}

function stateText({ attendance, covering, short, coveredBy, team }: OwnNight): string | undefined {
  if (coveredBy) return `You are out. ${coveredBy} has your place.`;
  if (attendance === "out") return short ? "You are out. Nobody has your place yet." : "You are out.";
  if (covering || attendance === "substitute") return `You are the substitute for ${team}.`;
  return attendance === "resting" ? "You are not in the lineup." : undefined;
}

const ANSWERS = {
  out: { words: "I’m out", route: "PUT /leagues/{id}/absences/{date}/{bowlerId}" },
  back: { words: "I’m in after all", route: "DELETE /leagues/{id}/absences/{date}/{bowlerId}" },
  giveBack: { words: "Give the place back", route: "DELETE /leagues/{id}/substitutes/{date}/{bowlerId}" },
} as const;

function answerFor({ attendance, covering }: OwnNight): keyof typeof ANSWERS {
  if (attendance === "out") return "back";
  return covering ? "giveBack" : "out";
}

/** The one button that a night has: to say no, or to take that back. */
function Answer({ mine, night, brief }: { mine: Mine; night: OwnNight; brief?: boolean }): VNode {
  const { league, bowlerId, sending, reload } = mine;
  const given = { id: league.id, date: night.date, bowlerId };
  const answer = answerFor(night);
  const { words, route } = ANSWERS[answer];
  const day = dayText(mine, night.date);
  const title = answer === "out" ? `${words} ${day}` : `${words}, ${day}`;
  return (
    <ActionButton title={title} onAct={() => api(route, given, sending).finally(reload)}>
      {answer === "out" && !brief ? title : words}
    </ActionButton>
  );
}

function Teammates({ night }: { night: OwnNight }): VNode | null {
  if (night.teammates.length === 0) return null;
  return (
    <ul class="teammates" aria-label="Teammates">
      {night.teammates.map(({ id, name, attendance }) => (
        <li key={id}>
          <bdi>{name}</bdi> <span class={attendance}>{ATTENDANCE[attendance]}</span>
        </li>
      ))}
    </ul>
  );
}

function LaterNights({ mine, nights }: { mine: Mine; nights: OwnNight[] }): VNode | null {
  if (nights.length === 0) return null;
  const out = nights.filter(({ attendance }) => attendance === "out").length;
  return (
    <details>
      <summary>Later nights{out > 0 && ` (out for ${out})`}</summary>
      <ul class="own-rows">
        {nights.map((night) => {
          const away = night.teammates.filter(({ attendance }) => attendance === "out").map(({ name }) => name);
          return (
            <li key={night.date + night.teamId}>
              <div>
                <b>{nightText({ date: night.date, time: null })}</b> {night.opponent && <bdi>v {night.opponent}</bdi>}
                <small>
                  {[stateText(night), away.length > 0 && `Out: ${away.join(", ")}.`].filter(Boolean).join(" ")}
                </small>
              </div>
              <Answer mine={mine} night={night} brief />
            </li>
          );
        })}
      </ul>
    </details>
  );
}

/** A match that is under way has its scores above, so the night after it comes first here. */
export function NextNight({ mine }: { mine: Mine }): VNode {
  const { id, name, standing, average, nights, postponed } = mine.league;
  const [next, ...later] = nights.filter(({ underWay }) => !underWay);
  const state = next && stateText(next);
  const facts = {
    Average: next?.average ?? average,
    Handicap: next?.handicap ?? null,
    "Team place": standing && placeText(standing),
  };
  return (
    <section class="panel next-night" aria-label={name}>
      <div class="heading">
        <h2 class="eyebrow">{name}</h2>
        <a href={`/leagues/${id}`}>Standings</a>
      </div>
      {next ? (
        <Fixture mine={mine} night={next} />
      ) : (
        <p class="turn-name">No {nights.length > 0 && "other "}match coming up</p>
      )}
      <Facts facts={facts} />
      <div role="status">{state && <p class="caution">{state}</p>}</div>
      {next && <Answer key={next.date} mine={mine} night={next} />}
      {next && <Teammates night={next} />}
      {postponed.map((week) => (
        <p class="caution">Week {week} is postponed, and has no date yet.</p>
      ))}
      <LaterNights mine={mine} nights={later} />
    </section>
  );
}
