CREATE TABLE "Command" (
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "keyId" TEXT NOT NULL,
    "by" TEXT NOT NULL,
    "requestKey" TEXT,
    "requestHash" TEXT,
    "route" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "details" JSONB,

    CONSTRAINT "Command_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "Command_keyId_requestKey_key" ON "Command"("keyId", "requestKey");
CREATE INDEX "Command_subjectId_idx" ON "Command"("subjectId");

-- A sheet names its owner in its columns, and its terms no longer speak of a league.
ALTER TABLE "Sheet" ADD COLUMN "ownerKind" TEXT;
ALTER TABLE "Sheet" RENAME COLUMN "leagueId" TO "ownerId";
ALTER TABLE "Sheet" RENAME COLUMN "matchId" TO "contestId";
ALTER INDEX "Sheet_matchId_idx" RENAME TO "Sheet_contestId_idx";
UPDATE "Sheet" SET
  "ownerKind" = 'league',
  "setup" = jsonb_set("setup", '{match}', (("setup"->'match') - ARRAY['leagueId', 'matchId', 'league', 'week'])
    || jsonb_build_object('title', "setup"->'match'->'league', 'round', "setup"->'match'->'week'))
WHERE "ownerId" IS NOT NULL;

DROP FUNCTION IF EXISTS hold_match;

-- Saves ordinary balls, each on its own sheet, and answers for each whether it did. A sheet that has moved on, or that
-- somebody holds, is passed over and keeps no other waiting. It is a function so that Postgres plans it only once.
CREATE OR REPLACE FUNCTION save_balls(balls jsonb) RETURNS boolean[] LANGUAGE plpgsql AS $$
DECLARE
  ball record;
  saved boolean[] := '{}';
BEGIN
  FOR ball IN SELECT * FROM jsonb_to_recordset(balls) AS (
    "sheetId" text, "version" int, "keyId" text, "keyHash" text, "by" text, "requestKey" text, "requestHash" text,
    "sealedKey" text, "lineId" text, "number" int, "frame" int, "mark" text, "card" jsonb, "total" int, "whole" boolean
  ) LOOP
    PERFORM FROM "Sheet" WHERE "id" = ball."sheetId" AND "version" = ball."version" - 1
      AND NOT EXISTS (SELECT FROM "Key" WHERE "id" = ball."keyId" AND ("revokedAt" IS NOT NULL OR "hash" <> ball."keyHash"))
      AND NOT EXISTS (SELECT FROM "Command" WHERE "keyId" = ball."keyId" AND "requestKey" = ball."sealedKey")
      FOR NO KEY UPDATE SKIP LOCKED;
    IF FOUND THEN
      INSERT INTO "Change" ("sheetId", "version", "keyId", "by", "requestKey", "requestHash", "kind", "line", "game", "frame", "after")
      VALUES (ball."sheetId", ball."version", ball."keyId", ball."by", ball."requestKey", ball."requestHash",
        'roll', ball."lineId", ball."number", ball."frame", ball."mark")
      ON CONFLICT ("keyId", "requestKey") DO NOTHING;
    END IF;
    saved := saved || FOUND;
    CONTINUE WHEN NOT FOUND;

    UPDATE "Sheet" SET "version" = ball."version" WHERE "id" = ball."sheetId";
    UPDATE "Game" SET "card" = ball."card", "total" = ball."total", "whole" = ball."whole"
    WHERE "sheetId" = ball."sheetId" AND "lineId" = ball."lineId" AND "number" = ball."number";
  END LOOP;
  RETURN saved;
END $$;
