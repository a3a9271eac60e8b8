CREATE TABLE "LeagueChange" (
    "id" TEXT NOT NULL,
    "leagueId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "by" TEXT NOT NULL,
    "summary" JSONB NOT NULL,
    "patch" JSONB NOT NULL,
    "effects" JSONB NOT NULL,
    "undoing" JSONB NOT NULL,
    "undoes" TEXT,
    "undoneBy" TEXT,

    CONSTRAINT "LeagueChange_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "LeagueChange_leagueId_version_idx" ON "LeagueChange"("leagueId", "version");

ALTER TABLE "Bowler" ADD COLUMN "listed" BOOLEAN NOT NULL DEFAULT true, ADD COLUMN "mergedInto" TEXT;
-- A search passes over apostrophes, of whatever shape.
UPDATE "Bowler" SET "searchName" = regexp_replace("searchName", '[''`´‘’ʼ]', '', 'g') WHERE "searchName" ~ '[''`´‘’ʼ]';

-- The calendar. No week's date is touched. The usual night is the commonest day of the week, and the holidays are
-- the usual nights left over between two weeks.
ALTER TABLE "League" ADD COLUMN "calendar" JSONB, ADD COLUMN "places" INTEGER NOT NULL DEFAULT 0;
WITH usual AS (
  SELECT DISTINCT ON ("leagueId") "leagueId", min("date") AS "day" FROM "LeagueWeek"
  GROUP BY "leagueId", extract(isodow FROM "date") ORDER BY "leagueId", count(*) DESC, min("number")
), weeks AS (
  -- Nights are counted from the usual day. A week on another day is given the nearest. Of two weeks on one day,
  -- either may be the one that moved.
  SELECT w."leagueId", w."number", u."day", round((w."date" - u."day") / 7.0)::int AS "night",
    (w."date" - u."day") % 7 = 0 AND count(*) OVER (PARTITION BY w."leagueId", w."date") = 1 AS "isUsual",
    w."date", max(w."number") OVER (PARTITION BY w."leagueId") AS "count"
  FROM "LeagueWeek" w JOIN usual u USING ("leagueId")
), posts AS (
  -- The weeks whose nights are known. The first needs room for those after it, and the last was most likely put off.
  SELECT "leagueId", "number", "day", CASE
    WHEN "isUsual" THEN "night"
    WHEN "number" = 1 THEN (SELECT least(w."night", min(o."night" - o."number" + 1)) FROM weeks o WHERE o."leagueId" = w."leagueId" AND o."isUsual")
    ELSE floor(("date" - "day") / 7.0)::int END AS "night"
  FROM weeks w WHERE "isUsual" OR "number" IN (1, "count")
), gaps AS (
  SELECT "leagueId", "day", "night", lead("night") OVER byWeek AS "next",
    lead("night") OVER byWeek - "night" - (lead("number") OVER byWeek - "number") AS "spare"
  FROM posts WINDOW byWeek AS (PARTITION BY "leagueId" ORDER BY "number")
), holidays AS (
  SELECT g."leagueId", g."day" + 7 * free."night" AS "date" FROM gaps g, LATERAL (
    SELECT n AS "night" FROM generate_series(g."night" + 1, g."next" - 1) n
    ORDER BY EXISTS (SELECT FROM weeks w WHERE w."leagueId" = g."leagueId" AND w."night" = n), n
    LIMIT greatest(g."spare", 0)
  ) free
)
UPDATE "League" l SET "calendar" = jsonb_build_object(
  'firstNight', (SELECT "day" + 7 * "night" FROM posts WHERE "leagueId" = l."id" AND "number" = 1),
  'everyWeeks', 1,
  'holidays', (SELECT coalesce(jsonb_agg("date" ORDER BY "date"), '[]') FROM holidays WHERE "leagueId" = l."id"));
ALTER TABLE "League" ALTER COLUMN "calendar" SET NOT NULL, ALTER COLUMN "places" DROP DEFAULT;

-- The places. Teams that share a number share a place, and one that the schedule was drawn again without has none.
ALTER TABLE "Team" ADD COLUMN "place" INTEGER, ADD COLUMN "weeksAway" INTEGER[], ADD COLUMN "replaces" TEXT;
WITH drawn AS (
  SELECT "leagueId", "number", rank() OVER (PARTITION BY "leagueId" ORDER BY "number") AS "place" FROM "Team" t
  WHERE "withdrawnFrom" IS NULL OR EXISTS (
    SELECT FROM "Match" m WHERE m."leagueId" = t."leagueId" AND m."week" = (
      SELECT max(o."week") FROM "Match" o JOIN "LeagueWeek" w ON (w."leagueId", w."number") = (o."leagueId", o."week")
      WHERE o."leagueId" = t."leagueId" AND NOT w."positionRound")
      AND m."sides" @> jsonb_build_array(jsonb_build_object('teamId', t."id")))
  GROUP BY "leagueId", "number"
)
UPDATE "Team" t SET
  "weeksAway" = '{}',
  "place" = (SELECT "place" FROM drawn WHERE "leagueId" = t."leagueId" AND "number" = t."number"),
  "replaces" = (SELECT "id" FROM "Team" WHERE "leagueId" = t."leagueId" AND "number" = t."number" AND "fromWeek" < t."fromWeek"
    ORDER BY "fromWeek" DESC LIMIT 1);
UPDATE "League" l SET "places" = (SELECT (coalesce(max("place"), 0) + 1) / 2 * 2 FROM "Team" WHERE "leagueId" = l."id");
