// How a feature that leagues know nothing of takes part in a change to one. Both run in that change's transaction.
import type { Figures } from "../../league/results/figures.js";
import type { Season } from "../../league/season/season.js";
import type { Work } from "../platform/commands/command.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";

/** Answers with an edit as it should be saved: the same object, unless something must change with it. */
export type Amendment = (work: Work, before: Figures, edited: Season) => Promise<Season>;

export type SeasonListener = (work: Work, before: Figures, after: Figures) => Promise<void>;

export const amendmentsOf = onePer<House, Amendment[]>(() => []);

export const seasonListenersOf = onePer<House, SeasonListener[]>(() => []);
