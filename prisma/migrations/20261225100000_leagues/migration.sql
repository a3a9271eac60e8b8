-- CreateTable
CREATE TABLE "League" (
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "setupVersion" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "discipline" TEXT NOT NULL,
    "teamSize" INTEGER NOT NULL,
    "gamesPerMatch" INTEGER NOT NULL,
    "rules" JSONB NOT NULL,
    "startTime" TEXT,
    "firstLane" INTEGER NOT NULL,
    "firstWeek" INTEGER NOT NULL,
    "latestWeek" INTEGER NOT NULL,
    "locked" BOOLEAN NOT NULL,

    CONSTRAINT "League_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LeagueWeek" (
    "leagueId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "date" DATE NOT NULL,
    "positionRound" BOOLEAN NOT NULL,

    CONSTRAINT "LeagueWeek_pkey" PRIMARY KEY ("leagueId","number")
);

-- CreateTable
CREATE TABLE "Team" (
    "leagueId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "fromWeek" INTEGER NOT NULL,
    "withdrawnFrom" INTEGER,
    "pointsFrom" TEXT,
    "carried" JSONB,

    CONSTRAINT "Team_pkey" PRIMARY KEY ("leagueId","id")
);

-- CreateTable
CREATE TABLE "Member" (
    "leagueId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "enteringAverage" INTEGER,
    "carriedPins" INTEGER NOT NULL,
    "carriedGames" INTEGER NOT NULL,
    "group" TEXT,
    "spells" JSONB NOT NULL,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("leagueId","id")
);

-- CreateTable
CREATE TABLE "Match" (
    "leagueId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "week" INTEGER NOT NULL,
    "lanes" INTEGER[],
    "date" DATE,
    "postponed" BOOLEAN,
    "sheetId" TEXT,
    "sides" JSONB NOT NULL,

    CONSTRAINT "Match_pkey" PRIMARY KEY ("leagueId","id")
);

-- CreateTable
CREATE TABLE "Override" (
    "leagueId" TEXT NOT NULL,
    "week" INTEGER NOT NULL,
    "bowlerId" TEXT NOT NULL,
    "average" INTEGER,
    "handicap" INTEGER,

    CONSTRAINT "Override_pkey" PRIMARY KEY ("leagueId","week","bowlerId")
);

-- CreateTable
CREATE TABLE "Adjustment" (
    "leagueId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "week" INTEGER NOT NULL,
    "teamId" TEXT NOT NULL,
    "points" DOUBLE PRECISION NOT NULL,
    "reason" TEXT NOT NULL,

    CONSTRAINT "Adjustment_pkey" PRIMARY KEY ("leagueId","id")
);

-- CreateTable
CREATE TABLE "RollOff" (
    "leagueId" TEXT NOT NULL,
    "week" INTEGER NOT NULL,
    "scope" TEXT NOT NULL,
    "teamIds" TEXT[],

    CONSTRAINT "RollOff_pkey" PRIMARY KEY ("leagueId","week","scope")
);

-- CreateTable
CREATE TABLE "TeamStanding" (
    "leagueId" TEXT NOT NULL,
    "week" INTEGER NOT NULL,
    "teamId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "won" DOUBLE PRECISION NOT NULL,
    "lost" DOUBLE PRECISION NOT NULL,
    "unearned" DOUBLE PRECISION NOT NULL,
    "scratchPins" INTEGER NOT NULL,
    "handicapPins" INTEGER NOT NULL,

    CONSTRAINT "TeamStanding_pkey" PRIMARY KEY ("leagueId","week","teamId")
);

-- CreateTable
CREATE TABLE "BowlerStanding" (
    "leagueId" TEXT NOT NULL,
    "week" INTEGER NOT NULL,
    "bowlerId" TEXT NOT NULL,
    "games" INTEGER NOT NULL,
    "pins" INTEGER NOT NULL,
    "average" INTEGER,
    "handicap" INTEGER,

    CONSTRAINT "BowlerStanding_pkey" PRIMARY KEY ("leagueId","week","bowlerId")
);

-- CreateIndex
CREATE INDEX "Member_id_idx" ON "Member"("id");

-- CreateIndex
CREATE INDEX "Match_id_idx" ON "Match"("id");

-- AddForeignKey
ALTER TABLE "LeagueWeek" ADD CONSTRAINT "LeagueWeek_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Team" ADD CONSTRAINT "Team_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_id_fkey" FOREIGN KEY ("id") REFERENCES "Bowler"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Match" ADD CONSTRAINT "Match_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Override" ADD CONSTRAINT "Override_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Adjustment" ADD CONSTRAINT "Adjustment_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RollOff" ADD CONSTRAINT "RollOff_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TeamStanding" ADD CONSTRAINT "TeamStanding_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BowlerStanding" ADD CONSTRAINT "BowlerStanding_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;
