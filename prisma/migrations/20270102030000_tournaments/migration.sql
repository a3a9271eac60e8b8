ALTER TABLE "Key" ADD COLUMN "tournamentId" TEXT;

CREATE TABLE "Tournament" (
  "id" TEXT NOT NULL,
  "version" INTEGER NOT NULL,
  "wholeVersion" INTEGER NOT NULL,
  "name" TEXT NOT NULL,
  "date" DATE NOT NULL,
  "locked" BOOLEAN NOT NULL,
  CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "TournamentPart" (
  "tournamentId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "key" TEXT NOT NULL,
  "version" INTEGER NOT NULL,
  "value" JSONB,
  "bowlerIds" TEXT[],
  CONSTRAINT "TournamentPart_pkey" PRIMARY KEY ("tournamentId", "kind", "key"),
  CONSTRAINT "TournamentPart_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "TournamentPart_tournamentId_version_idx" ON "TournamentPart"("tournamentId", "version");
CREATE INDEX "TournamentPart_bowlerIds_idx" ON "TournamentPart" USING GIN ("bowlerIds");

CREATE TABLE "TournamentChange" (
  "id" TEXT NOT NULL,
  "tournamentId" TEXT NOT NULL,
  "version" INTEGER NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL,
  "by" TEXT NOT NULL,
  "summary" JSONB NOT NULL,
  "patch" JSONB,
  "undoneBy" TEXT,
  CONSTRAINT "TournamentChange_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "TournamentChange_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "TournamentChange_tournamentId_version_idx" ON "TournamentChange"("tournamentId", "version");

CREATE TABLE "TournamentPayment" (
  "id" TEXT NOT NULL,
  "tournamentId" TEXT NOT NULL,
  "entryId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "cents" INTEGER NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL,
  "by" TEXT NOT NULL,
  CONSTRAINT "TournamentPayment_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "TournamentPayment_tournamentId_idx" ON "TournamentPayment"("tournamentId");
