import type { ComponentChildren, JSX } from "preact";
import type { Match, MatchWorking, TeamTotal } from "../../protocol/leagues/match.js";
import { hasHandicap, printPoints } from "../../protocol/sport.js";
import { ShareGame, ShareMatch } from "../shared/share/buttons.js";
import { recapText } from "../shared/sheet/typed-match.js";
import { legendOf, matchText, matchTitle } from "../shared/ui/league-words.js";
import { Link } from "../shared/ui/route.js";
import { Figure } from "./figure.js";
import type { Viewing } from "./viewing.js";

type SideWorking = MatchWorking["sides"][number];
type Explained = (
  title: string,
  figure: ComponentChildren,
  explain: (working: SideWorking) => (string | null | undefined)[],
) => JSX.Element;

const gameName = (game: number | null): string => (game === null ? "Series" : `Game ${game}`);

const hasBegun = ({ scratch, forfeited }: TeamTotal): boolean => scratch > 0 || forfeited;

const IN_PLAY = <small class="muted">in play</small>;

function SideTable({ viewing, match, index }: { viewing: Viewing; match: Match; index: number }): JSX.Element {
  const side = match.sides[index]!;
  const { points } = viewing.league.rules;
  const handicap = hasHandicap(viewing.league.rules);
  const individual = points.bowlerGame + points.bowlerSeries > 0;
  const totals = [...side.games, side.series];
  const gameAt = (column: number): number | null => (column < side.games.length ? column + 1 : null);

  const explained: Explained = (title, figure, explain) => (
    <Figure
      title={title}
      route="GET /matches/{id}/working"
      given={{ id: match.id }}
      version={viewing.version}
      explain={({ sides }) => explain(sides[index]!)}
    >
      {figure}
    </Figure>
  );

  const footer = (
    title: string,
    cell: (total: TeamTotal, game: number | null) => ComponentChildren,
    last?: string,
  ): JSX.Element => (
    <tr>
      <th scope="row" colSpan={handicap ? 3 : 2}>
        {title}
      </th>
      {totals.map((total, column) => (
        <td key={column}>{cell(total, gameAt(column))}</td>
      ))}
      {individual && <td>{last}</td>}
    </tr>
  );

  const morePoints = (title: string, reason: string, won: number | undefined): JSX.Element | false =>
    won !== undefined &&
    footer(
      title,
      (_, game) =>
        game === null &&
        match.status !== "upcoming" &&
        explained(`${title}: points of ${side.team}`, printPoints(won), (working) =>
          working.points
            .filter((point) => point.for === reason)
            .map((point) => `${gameName(point.game)}: ${point.working}`),
        ),
    );

  // The pins of a game still on the lanes are in its total, and in no cell above that.
  const isInPlay = (total: (typeof totals)[number]): boolean =>
    side.games.some((own, game) => {
      const shown = side.lines.reduce((pins, line) => pins + (line.games[game]?.total ?? 0), 0);
      return (total === own || total === side.series) && !own.finished && own.scratch > shown;
    });

  return (
    <div class="scroller" tabIndex={0} role="group" aria-label={side.team}>
      <table class="recap">
        <caption>
          <Link to={`${viewing.path}/teams/${side.teamId}`}>{side.team}</Link>{" "}
          {match.status !== "upcoming" && <b>{printPoints(side.points)}</b>}
        </caption>
        <thead>
          <tr>
            <th>Bowler</th>
            <th>Avg</th>
            {handicap && <th>Hcp</th>}
            {totals.map((_, column) => (
              <th key={column}>{gameAt(column) ?? "Series"}</th>
            ))}
            {individual && <th>Pts</th>}
          </tr>
        </thead>
        <tbody>
          {side.lines.map((line, row) => {
            const unknown = line.provisional && line.averageSource === "vacancy";
            const figure = (value: number): string => (unknown ? "–" : `${value}${line.provisional ? "*" : ""}`);
            return (
              <tr key={row}>
                <th scope="row">
                  {line.bowlerId && !line.crew ? <a href={`/bowlers/${line.bowlerId}`}>{line.name}</a> : line.name}{" "}
                  {line.substitute && <small class="muted">sub</small>}
                </th>
                <td>
                  {explained(`Average of ${line.name}`, figure(line.average), ({ lines }) => [lines[row]?.average])}
                </td>
                {handicap && (
                  <td>
                    {explained(`Handicap of ${line.name}`, figure(line.handicap), ({ lines }) => [
                      lines[row]?.handicap,
                    ])}
                  </td>
                )}
                {line.games.map((game, column) => (
                  <td key={column}>
                    {game?.kind === "bowled" && !game.dropped
                      ? game.total
                      : game &&
                        explained(`Game ${column + 1} of ${line.name}`, recapText(game), ({ lines }) => [
                          lines[row]?.games[column],
                        ])}
                  </td>
                ))}
                <td>{line.games.some(Boolean) && line.series}</td>
                {individual && (
                  <td>
                    {match.status !== "upcoming" &&
                      explained(`Points of ${line.name}`, printPoints(line.points), (working) =>
                        working.points
                          .filter((point) => point.line === row)
                          .map((point) => `${gameName(point.game)}: ${point.working}`),
                      )}
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          {handicap && footer("Scratch", (total) => hasBegun(total) && (isInPlay(total) ? IN_PLAY : total.scratch))}
          {handicap &&
            footer(
              "Handicap",
              (total, game) =>
                hasBegun(total) &&
                explained(`${gameName(game)}: handicap of ${side.team}`, total.handicap, ({ handicaps }) =>
                  game
                    ? [handicaps[game - 1]]
                    : [
                        `${side.games
                          .filter(hasBegun)
                          .map((one) => one.handicap)
                          .join(" + ")} = ${total.handicap}.`,
                      ],
                ),
            )}
          {footer("Total", (total) =>
            total.forfeited ? "Forfeit" : hasBegun(total) && (isInPlay(total) ? IN_PLAY : <b>{total.total}</b>),
          )}
          {footer(
            "Points",
            (total, game) =>
              total.points !== null &&
              explained(`${gameName(game)}: points of ${side.team}`, printPoints(total.points), (working) => [
                working.points.find((point) => point.game === game && point.slot === null && !point.for)?.working ??
                  "No team points are on offer here.",
              ]),
          )}
          {morePoints("For pins", "pins", side.pinPoints)}
          {morePoints("Against all", "all-play-all", side.allPlayAll?.won)}
        </tfoot>
      </table>
      {side.forfeit && <p class="muted">Forfeit: {side.forfeit.reason}</p>}
    </div>
  );
}

export function RecapsTab({ viewing }: { viewing: Viewing }): JSX.Element {
  // The match that was tapped comes first, so that nobody has to scroll for it on a phone.
  const wanted = new URLSearchParams(location.search).get("match");
  const matches = [...viewing.matches].sort((a, b) => Number(b.id === wanted) - Number(a.id === wanted));
  return (
    <>
      <p class="muted">
        {matches.length === 0
          ? "The pairings of this week are not set yet."
          : `Tap an underlined figure to see its sum. ${legendOf(matches)}`}
      </p>
      {matches.map((match) => (
        <section key={match.id} class="panel" aria-label={matchTitle(match)}>
          <h2 class="eyebrow">{matchText(match)}</h2>
          <div class="halves">
            {match.sides.map(({ teamId }, index) => (
              <SideTable key={teamId} viewing={viewing} match={match} index={index} />
            ))}
          </div>
          {(match.status === "partial" || match.status === "finished") && (
            <div class="row sharing">
              <ShareMatch matchId={match.id} />
              <ShareGame on={match.id} />
              {match.sheetId && match.status === "finished" && <a href={`/sheet/${match.sheetId}`}>Score sheet</a>}
            </div>
          )}
        </section>
      ))}
    </>
  );
}
