// A week's recaps while they are typed. A team is saved as its last game is typed, unless that would move what is
// published. Such teams wait, and are agreed to together, so that no question ever opens under the typist's fingers.
import { useRef, useState } from "preact/hooks";
import type { Match, MatchSide } from "../../../../protocol/leagues/match.js";
import { api, type ApiError } from "../../../shared/api/client.js";
import { beep } from "../../../shared/ui/beep.js";
import { isAhead, isBehind, today } from "../dates.js";
import type { Office } from "../office.js";
import { keepDraft, useKeptDrafts } from "./kept-drafts.js";
import { draftOf, overwrites, requestOf, type RecapDraft } from "./recap-draft.js";
import { moveOn, nextBlankTeam } from "./recap-keys.js";

const REPLACES_BALLS = "A typed total will replace a game that was bowled ball by ball.";

/** One team's recap. */
export interface Typed {
  key: string;
  match: Match;
  index: number;
  side: MatchSide;
  draft: RecapDraft;
  unsaved: boolean;
  state: SideState;
}

interface SideState {
  sending?: boolean;
  waiting?: boolean;
  replacesBalls?: boolean;
  fault?: string;
  /** The side as the server last answered with it, which may be newer than the one that was read. */
  answered?: MatchSide;
}

export interface Typing {
  sides: Typed[];
  edit(typed: Typed, draft: RecapDraft | null): void;
  /** `form` is given when Enter led here, and the focus is to move on from it. */
  finish(typed: Typed, form?: HTMLFormElement): Promise<void>;
  review(also?: Typed): Promise<void>;
}

export function useTyping(office: Office, week: number, matches: Match[]): Typing {
  const drafts = useKeptDrafts();
  const [states, setStates] = useState<Record<string, SideState>>({});
  const reviewing = useRef(false);
  const note = ({ key }: Typed, state: SideState): void =>
    setStates((all) => ({ ...all, [key]: { answered: all[key]?.answered, ...state } }));

  const sides = matches.flatMap((match) =>
    match.sides.map((read, index): Typed => {
      const key = `${match.id} ${read.teamId}`;
      const state = states[key] ?? {};
      const side = state.answered && state.answered.version > read.version ? state.answered : read;
      // Both teams bowl a make-up on one day.
      const dated =
        match.status === "postponed" ? drafts[`${match.id} ${match.sides[1 - index]?.teamId}`]?.draft.date : undefined;
      const draft = drafts[key]?.draft ?? draftOf(side, dated ?? dateToOffer(office.league, match, side));
      return { key, match, index, side, draft, unsaved: key in drafts, state };
    }),
  );

  function edit(typed: Typed, draft: RecapDraft | null): void {
    keepDraft(typed.key, draft && { leagueId: office.id, week, team: typed.side.team, draft });
    if (!draft) note(typed, {});
  }

  async function saveAtOnce(typed: Typed): Promise<Typed | undefined> {
    const { match, index, draft } = typed;
    note(typed, { sending: true });
    try {
      const answer = await api("PUT /matches/{id}/sides/{side}/scores", {
        id: match.id,
        side: index + 1,
        body: requestOf(draft),
      });
      keepDraft(typed.key, null);
      note(typed, { answered: answer.sides[index] });
      office.reload();
    } catch (error) {
      const { code, message } = error as ApiError;
      const state = code === "would_replace_balls" ? { waiting: true, replacesBalls: true } : { fault: message };
      note(typed, state);
      beep();
      if (state.waiting) return { ...typed, state };
    }
    return undefined;
  }

  async function finish(typed: Typed, form?: HTMLFormElement): Promise<void> {
    if (!typed.unsaved || typed.state.sending) return form && moveOn(form);
    if (!warningFor(office, typed)) {
      // A typist does not wait for the server, so the next keys must already land in the next team's first box.
      if (form) moveOn(form);
      const waiting = await saveAtOnce(typed);
      return waiting && !form ? review(waiting) : undefined;
    }
    note(typed, { ...typed.state, waiting: true });
    const next = form && nextBlankTeam(form);
    return next ? next.focus() : review(typed);
  }

  async function review(also?: Typed): Promise<void> {
    const waiting = sides
      .filter(({ key, state, unsaved }) => unsaved && state.waiting && key !== also?.key)
      .concat(also ?? []);
    if (reviewing.current || waiting.length === 0) return;
    reviewing.current = true;
    const warnings = new Set(waiting.flatMap((typed) => warningFor(office, typed) ?? []));
    const typedSides = waiting.map(({ match, index, draft }) => ({
      matchId: match.id,
      side: index + 1,
      ...requestOf(draft),
    }));
    const send = (): Promise<unknown> => {
      const body = { sides: typedSides, replace: warnings.has(REPLACES_BALLS) };
      return office.change(
        "PUT /leagues/{id}/weeks/{week}/scores",
        { id: office.id, week, body },
        { warning: [...warnings].join(" "), typed: true },
      );
    };
    for (const typed of waiting) note(typed, { ...typed.state, waiting: true, sending: true });
    try {
      await send().catch((error: ApiError) => {
        if (error.code !== "would_replace_balls") throw error;
        warnings.add(REPLACES_BALLS);
        return send();
      });
      for (const typed of waiting) edit(typed, null);
    } catch (error) {
      const { code, message } = error as ApiError;
      for (const typed of waiting)
        note(typed, { ...typed.state, waiting: true, fault: code === "cancelled" ? undefined : message });
    }
    reviewing.current = false;
  }

  return { sides, edit, finish, review };
}

function warningFor({ league }: Office, { match, side, draft, state }: Typed): string | undefined {
  if (state.replacesBalls) return REPLACES_BALLS;
  if (overwrites(side, draft)) return `This corrects the scores of ${side.team}.`;
  return isBehind(league, match)
    ? "These scores belong to an earlier week, so they can move later handicaps and points."
    : undefined;
}

/** A make-up or a pre-bowl is most likely being typed on the day that it was bowled. */
function dateToOffer(league: Office["league"], match: Match, side: MatchSide): string | undefined {
  if (side.series.finished || side.date) return undefined;
  return match.status === "postponed" || isAhead(league, match) ? today() : undefined;
}
