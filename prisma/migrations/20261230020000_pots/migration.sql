CREATE TABLE "Pot" (
  "id" TEXT NOT NULL,
  "ownerKind" TEXT NOT NULL,
  "ownerId" TEXT NOT NULL,
  "round" INTEGER NOT NULL,
  "stamp" TEXT NOT NULL,
  "open" BOOLEAN NOT NULL,
  "sold" BOOLEAN NOT NULL,
  "day" DATE NOT NULL,
  "changedAt" TIMESTAMPTZ(3) NOT NULL,
  "createdAt" TIMESTAMPTZ(3) NOT NULL,
  "state" JSONB NOT NULL,
  CONSTRAINT "Pot_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "Pot_ownerId_round_idx" ON "Pot"("ownerId", "round");
CREATE INDEX "Pot_day_idx" ON "Pot"("day");
CREATE INDEX "Pot_changedAt_idx" ON "Pot"("changedAt");
