-- Saves ordinary balls, each on its own sheet, and answers for each whether it did. A sheet that has moved on, or that
-- somebody holds, is passed over and keeps no other waiting. It is a function so that Postgres plans it only once.
CREATE OR REPLACE FUNCTION save_balls(balls jsonb) RETURNS boolean[] LANGUAGE plpgsql AS $$
DECLARE
  ball record;
  saved boolean[] := '{}';
BEGIN
  FOR ball IN SELECT * FROM jsonb_to_recordset(balls) AS (
    "sheetId" text, "version" int, "keyId" text, "by" text, "requestKey" text, "requestHash" text,
    "lineId" text, "number" int, "frame" int, "mark" text, "card" jsonb, "total" int, "whole" boolean
  ) LOOP
    PERFORM FROM "Sheet" WHERE "id" = ball."sheetId" AND "version" = ball."version" - 1
      AND NOT EXISTS (SELECT FROM "Key" WHERE "id" = ball."keyId" AND "revokedAt" IS NOT NULL)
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

-- Locks a league and then its sheet, and fails the whole statement unless both are as expected and the key is good.
CREATE OR REPLACE FUNCTION hold_match(league_id text, league_version int, sheet_id text, sheet_version int, key_id text)
RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  PERFORM FROM "League" WHERE "id" = league_id AND "version" = league_version FOR UPDATE;
  IF FOUND THEN
    PERFORM FROM "Sheet" WHERE "id" = sheet_id AND "version" = sheet_version FOR NO KEY UPDATE;
  END IF;
  IF NOT FOUND OR EXISTS (SELECT FROM "Key" WHERE "id" = key_id AND "revokedAt" IS NOT NULL) THEN
    RAISE serialization_failure USING MESSAGE = 'The match has moved on, and the ball will be judged again.';
  END IF;
  RETURN true;
END $$;
