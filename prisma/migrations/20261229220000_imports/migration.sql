ALTER TABLE "Bowler" ADD COLUMN "email" TEXT;

CREATE TABLE "ImportChoice" (
  "leagueId" TEXT NOT NULL,
  "key" TEXT NOT NULL,
  "value" TEXT NOT NULL,
  CONSTRAINT "ImportChoice_pkey" PRIMARY KEY ("leagueId", "key"),
  CONSTRAINT "ImportChoice_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
