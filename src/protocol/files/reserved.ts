// Words that a file uses for something other than a name. An apostrophe in front makes one a name after all.

/** What stands for a name in a lineup's empty place. */
export const isVacancy = (text: string): boolean => /^\(?(vacant|vacancy)\)?( ?#?\d)?$/i.test(text);

export const isAbsence = (text: string): boolean => /^(blind|absent)$/i.test(text);

export const isBye = (text: string): boolean => /^(\(?bye\)?( team)?|[-–—]+)$/i.test(text);

export const isSubstitutes = (text: string): boolean => /^(subs?|substitutes?|spares?):?$/i.test(text);

export function isTotalsLabel(text: string): boolean {
  const label =
    /^((team|league|game|weekly|season) )?(subtotals?|sums?|handicap|hdcp|hcp|scratch|averages?|avg|points|pts)\.?( (pins|won|average))?:?$/i;
  return label.test(text) || /^(with|plus|\+) ?(hdcp|hcp|handicap)$/i.test(text) || /^(?!').*\btotals?\b/i.test(text);
}

function isReserved(name: string): boolean {
  const bare = name.replace(/^'+/, "");
  return [isVacancy, isAbsence, isBye, isSubstitutes, isTotalsLabel].some((means) => means(bare));
}

/** A team's or a bowler's name, as a file must have it to be read back as one. */
export const asCell = (name: string): string => (isReserved(name) ? `'${name}` : name);

export const nameInCell = (text: string): string => (isReserved(text) ? text.replace(/^'/, "") : text);
