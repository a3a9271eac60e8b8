ALTER TABLE "Centre" ADD COLUMN "currency" TEXT NOT NULL DEFAULT 'USD';

CREATE TABLE "Treasury" (
  "leagueId" TEXT NOT NULL,
  "stamp" TEXT NOT NULL,
  "edition" TEXT NOT NULL,
  "entries" INTEGER NOT NULL,
  "terms" JSONB NOT NULL,
  CONSTRAINT "Treasury_pkey" PRIMARY KEY ("leagueId")
);

CREATE TABLE "LedgerEntry" (
  "id" TEXT NOT NULL,
  "leagueId" TEXT NOT NULL,
  "number" INTEGER NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL,
  "by" TEXT NOT NULL,
  "date" DATE NOT NULL,
  "week" INTEGER NOT NULL,
  "kind" TEXT NOT NULL,
  "cents" INTEGER NOT NULL,
  "bowlerId" TEXT,
  "teamId" TEXT,
  "method" TEXT,
  "cheque" TEXT,
  "part" TEXT,
  "plan" TEXT,
  "note" TEXT NOT NULL,
  "source" TEXT,
  "batch" TEXT,
  "reverses" TEXT,
  CONSTRAINT "LedgerEntry_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "LedgerEntry_bowlerId_fkey" FOREIGN KEY ("bowlerId") REFERENCES "Bowler"("id") ON DELETE SET NULL ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "LedgerEntry_reverses_key" ON "LedgerEntry"("reverses");
CREATE UNIQUE INDEX "LedgerEntry_leagueId_number_key" ON "LedgerEntry"("leagueId", "number");
CREATE INDEX "LedgerEntry_bowlerId_idx" ON "LedgerEntry"("bowlerId");
