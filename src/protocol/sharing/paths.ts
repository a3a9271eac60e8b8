// Where a shared link, or a message, leads. No schemas here, so that pages can import it.

export const gamePath = ({ on, who, number }: { on: string; who: string; number: number }): string =>
  `/game/${on}/${who}/${number}`;

export const matchPath = (leagueId: string, { id, week }: { id: string; week: number }): string =>
  `/leagues/${leagueId}/recaps?week=${week}&match=${id}`;
