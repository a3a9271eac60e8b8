ALTER TABLE "Centre" ADD COLUMN "restoredAt" TIMESTAMPTZ(3);

ALTER TABLE "League" ADD COLUMN "standingsBehindFrom" INTEGER;

CREATE INDEX "Sheet_bowlerIds_idx" ON "Sheet" USING GIN ("bowlerIds");

ALTER TABLE "Bowler" ADD COLUMN "erasedAt" TIMESTAMPTZ(3);
UPDATE "Bowler" SET "erasedAt" = now() WHERE "name" = 'Former bowler';
