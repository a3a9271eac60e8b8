-- Saves an ordinary ball, and answers whether it did. It is a function so that Postgres plans it once and not for each ball.
CREATE OR REPLACE FUNCTION save_ball(
  sheet_id text, sheet_version int, key_id text, key_name text, request_key text, request_hash text,
  line_id text, game_number int, frame_number int, mark text, new_card text, new_total int, is_whole boolean
) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "Sheet" SET "version" = sheet_version + 1
  WHERE "id" = sheet_id AND "version" = sheet_version
    AND NOT EXISTS (SELECT FROM "Key" WHERE "id" = key_id AND "revokedAt" IS NOT NULL);
  IF NOT FOUND THEN
    RETURN false;
  END IF;

  UPDATE "Game" SET "card" = new_card::jsonb, "total" = new_total, "whole" = is_whole
  WHERE "sheetId" = sheet_id AND "lineId" = line_id AND "number" = game_number;

  INSERT INTO "Change" ("sheetId", "version", "keyId", "by", "requestKey", "requestHash", "kind", "line", "game", "frame", "after")
  VALUES (sheet_id, sheet_version + 1, key_id, key_name, request_key, request_hash, 'roll', line_id, game_number, frame_number, mark);
  RETURN true;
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
