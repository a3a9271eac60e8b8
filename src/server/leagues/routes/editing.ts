// A secretary's change to a league or to one match. It answers with that, and with what it moved.
import { z } from "zod";
import type { Figures } from "../../../league/results/figures.js";
import type { Effects } from "../../../protocol/leagues/effects.js";
import type { ChangedLeague, ChangedMatch } from "../../../protocol/leagues/league.js";
import { bowlingDayNow } from "../../centre/centre.js";
import { runCommand, type Work } from "../../platform/commands/command.js";
import type { Reader } from "../../platform/database/database.js";
import type { Call } from "../../platform/http/route.js";
import { changeLeague, rehearse, type ChangeOptions, type LeagueEdit } from "../edits/change.js";
import { matchNow } from "../live/progress.js";
import { checkCaptainsPart, checkKeyStillWorks } from "../night/match-keys.js";
import { entriesBy } from "../save.js";
import { entryOf, namesIn, NO_EFFECTS, withBowlersNamed } from "../store/history.js";
import { leagueOfMatch } from "../store/load.js";
import { lockLeague, readLeague } from "../store/seasons.js";
import { leagueView } from "../views.js";

type EditCall = Call<{ id: string }, { dryRun: boolean }>;

interface EditOptions extends ChangeOptions {
  /** What the secretary should know of the league as the change leaves it. */
  warn?(after: Figures, before: Figures): string[];
}

interface Edited {
  figures: Figures;
  effects: Effects;
  /** The change's id in the history. None for a dry run, or when nothing changed. */
  change?: string;
}

const Logged = z.object({ change: z.string().optional(), warnings: z.array(z.string()) });

/** What is done ahead of the transaction, which answers with what is done in it. That gives the league as it leaves it. */
type Plan = () => Promise<(work: Work) => Promise<Figures>>;

function planOf(call: EditCall, findLeague: () => Promise<string>, edit: LeagueEdit, options?: ChangeOptions): Plan {
  return async () => {
    const id = await findLeague();
    const rehearsed = await rehearse(call, id, edit, call.query.dryRun, options?.matchId);
    return (work) => changeLeague(work, id, rehearsed, options);
  };
}

export async function editLeague(call: EditCall, edit: LeagueEdit, options: EditOptions = {}): Promise<ChangedLeague> {
  const plan = planOf(call, async () => call.params.id, edit, options);
  return changedLeague(await runEdit(call, plan, options.warn));
}

/** For a change that is more than an edit of the season. */
export async function runLeagueCommand(call: EditCall, plan: Plan): Promise<ChangedLeague> {
  return changedLeague(await runEdit(call, plan));
}

const changedLeague = ({ figures, ...moved }: Edited): ChangedLeague => ({ ...leagueView(figures), ...moved });

export async function editMatch(call: EditCall, edit: LeagueEdit, options?: ChangeOptions): Promise<ChangedMatch> {
  const { house, actor, params, query } = call;
  const allowed: LeagueEdit = async (figures, db) => {
    if (actor.role !== "match") return edit(figures, db);
    checkKeyStillWorks(figures, params.id, await bowlingDayNow(db));
    const edited = await edit(figures, db);
    checkCaptainsPart(figures, edited, params.id);
    return edited;
  };
  const plan = planOf(call, () => leagueOfMatch(house.db, params.id), allowed, { ...options, matchId: params.id });
  const { figures, ...moved } = await runEdit(call, plan);
  const match = query.dryRun ? figures.match(params.id) : await matchNow(house, figures, params.id);
  return { ...match, ...moved };
}

function runEdit(call: EditCall, plan: Plan, warn?: EditOptions["warn"]): Promise<Edited> {
  const { house, query } = call;
  return runCommand<Edited, Awaited<ReturnType<Plan>>>(call, {
    dryRun: query.dryRun,
    prepare: plan,
    async run(work, run) {
      const before = warn && (await lockLeague(work, call.params.id));
      const figures = await run(work);
      const { id } = figures.season;
      const entry = entriesBy(work).findLast(({ leagueId }) => leagueId === id);
      const change = work.dryRun ? undefined : entry?.id;
      const warnings = warn?.(figures, before!) ?? [];
      const effects = withWarnings(entry?.effects ?? NO_EFFECTS, warnings);
      return {
        result: { figures, effects, change },
        receipt: { subject: "league", id, details: { change, warnings } },
      };
    },
    async repeat({ id, details }) {
      const { change, warnings } = Logged.parse(details);
      const figures = await readLeague(house, id);
      return { figures, change, effects: withWarnings(await effectsOfChange(house.db, change), warnings) };
    },
  });
}

const withWarnings = (effects: Effects, warnings: string[]): Effects =>
  warnings.length > 0 ? { ...effects, warnings } : effects;

async function effectsOfChange(db: Reader, id: string | undefined): Promise<Effects> {
  const row = id && (await db.leagueChange.findUnique({ where: { id }, omit: { patch: true } }));
  if (!row) return NO_EFFECTS;
  const entry = entryOf(row);
  return withBowlersNamed(entry.effects, await namesIn(db, [entry]));
}
