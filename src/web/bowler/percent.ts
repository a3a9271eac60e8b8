/** To the nearest whole number, but only a bowler who never missed has 100%, and only one who always did has 0%. */
export function percentText(made: number, chances: number): string {
  const least = made > 0 ? 1 : 0;
  const most = made < chances ? 99 : 100;
  const nearest = Math.round((100 * made) / chances);
  return `${Math.min(most, Math.max(least, nearest))}%`;
}

export const rateText = ({ made, chances }: { made: number; chances: number }): string =>
  chances > 0 ? percentText(made, chances) : "–";
