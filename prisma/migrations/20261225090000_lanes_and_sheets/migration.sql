
-- CreateTable
CREATE TABLE "Centre" (
    "id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "timeZone" TEXT,

    CONSTRAINT "Centre_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Lane" (
    "number" INTEGER NOT NULL,
    "inService" BOOLEAN NOT NULL DEFAULT true,
    "versionOffset" INTEGER NOT NULL DEFAULT 0,
    "sheetId" TEXT,

    CONSTRAINT "Lane_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "Bowler" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "searchName" TEXT NOT NULL,

    CONSTRAINT "Bowler_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Sheet" (
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "discipline" TEXT NOT NULL,
    "lanes" INTEGER[],
    "closed" BOOLEAN NOT NULL,
    "matchId" TEXT,
    "leagueId" TEXT,
    "bowlerIds" TEXT[],
    "setup" JSONB NOT NULL,
    "openedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Sheet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Game" (
    "sheetId" TEXT NOT NULL,
    "lineId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "bowlerId" TEXT,
    "card" JSONB NOT NULL,
    "total" INTEGER NOT NULL,
    "whole" BOOLEAN NOT NULL,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("sheetId","lineId","number")
);

-- CreateTable
CREATE TABLE "Change" (
    "sheetId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "keyId" TEXT,
    "by" TEXT NOT NULL,
    "requestKey" TEXT,
    "requestHash" TEXT,
    "kind" TEXT NOT NULL,
    "line" TEXT,
    "game" INTEGER,
    "frame" INTEGER,
    "before" TEXT,
    "after" TEXT,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("sheetId","version")
);

-- CreateTable
CREATE TABLE "Key" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "lanes" INTEGER[],
    "leagueId" TEXT,
    "sheetId" TEXT,
    "madeBy" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revokedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Key_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Bowler_searchName_id_idx" ON "Bowler"("searchName", "id");

-- CreateIndex
CREATE INDEX "Sheet_openedAt_idx" ON "Sheet"("openedAt");

-- CreateIndex
CREATE INDEX "Sheet_matchId_idx" ON "Sheet"("matchId");

-- CreateIndex
CREATE INDEX "Game_bowlerId_idx" ON "Game"("bowlerId");

-- CreateIndex
CREATE UNIQUE INDEX "Change_keyId_requestKey_key" ON "Change"("keyId", "requestKey");

-- CreateIndex
CREATE UNIQUE INDEX "Key_hash_key" ON "Key"("hash");

-- AddForeignKey
ALTER TABLE "Lane" ADD CONSTRAINT "Lane_sheetId_fkey" FOREIGN KEY ("sheetId") REFERENCES "Sheet"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_sheetId_fkey" FOREIGN KEY ("sheetId") REFERENCES "Sheet"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_bowlerId_fkey" FOREIGN KEY ("bowlerId") REFERENCES "Bowler"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Change" ADD CONSTRAINT "Change_sheetId_fkey" FOREIGN KEY ("sheetId") REFERENCES "Sheet"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- A new centre
INSERT INTO "Centre" ("id", "name") VALUES (1, 'Pindeck');
INSERT INTO "Lane" ("number") SELECT generate_series(1, 8);
