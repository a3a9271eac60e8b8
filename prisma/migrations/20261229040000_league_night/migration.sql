ALTER TABLE "Centre"
  ADD COLUMN "selfService" BOOLEAN NOT NULL DEFAULT true,
  ADD COLUMN "message" TEXT,
  ADD COLUMN "logo" TEXT,
  ADD COLUMN "logoHash" TEXT;

ALTER TABLE "Lane"
  ADD COLUMN "message" TEXT,
  ADD COLUMN "calling" TEXT,
  ADD COLUMN "calledAt" TIMESTAMPTZ(3);

CREATE TABLE "Bridge" (
  "lane" INTEGER NOT NULL,
  "seenAt" TIMESTAMPTZ(3) NOT NULL,
  "waiting" INTEGER NOT NULL,
  CONSTRAINT "Bridge_pkey" PRIMARY KEY ("lane")
);

ALTER TABLE "Sheet" ADD COLUMN "closedAt" TIMESTAMPTZ(3);
CREATE INDEX "Sheet_closedAt_idx" ON "Sheet"("closedAt");

ALTER TABLE "Key" ADD COLUMN "matchId" TEXT;
CREATE INDEX "Key_matchId_idx" ON "Key"("matchId");

ALTER TABLE "Change" ADD COLUMN "others" TEXT[];
