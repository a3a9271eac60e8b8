ALTER TABLE "Key" ADD COLUMN "bowlerId" TEXT;
CREATE INDEX "Key_bowlerId_idx" ON "Key"("bowlerId");

CREATE TABLE "Absence" (
  "leagueId" TEXT NOT NULL,
  "date" DATE NOT NULL,
  "bowlerId" TEXT NOT NULL,
  "out" BOOLEAN NOT NULL,
  "substituteId" TEXT,
  "takings" INTEGER NOT NULL,
  CONSTRAINT "Absence_pkey" PRIMARY KEY ("leagueId", "date", "bowlerId")
);

CREATE TABLE "Subscription" (
  "id" TEXT NOT NULL,
  "bowlerId" TEXT NOT NULL,
  "leagueId" TEXT,
  "channel" TEXT NOT NULL,
  "kinds" TEXT[],
  "follows" TEXT[],
  "stopToken" TEXT,
  "stoppedAt" TIMESTAMPTZ(3),
  "keyId" TEXT,
  "address" JSONB,
  "pushKeyId" TEXT,
  CONSTRAINT "Subscription_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Subscription_stopToken_key" ON "Subscription"("stopToken");
CREATE INDEX "Subscription_bowlerId_idx" ON "Subscription"("bowlerId");
CREATE INDEX "Subscription_follows_idx" ON "Subscription" USING GIN ("follows");

CREATE TABLE "Outbox" (
  "id" TEXT NOT NULL,
  "channel" TEXT NOT NULL,
  "subscriptionId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "details" JSONB NOT NULL,
  "dueAt" TIMESTAMPTZ(3),
  "expiresAt" TIMESTAMPTZ(3) NOT NULL,
  "tries" INTEGER NOT NULL,
  "triedAt" TIMESTAMPTZ(3),
  "failure" TEXT,
  CONSTRAINT "Outbox_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "Outbox_channel_dueAt_idx" ON "Outbox"("channel", "dueAt");

CREATE TABLE "PushKey" (
  "id" TEXT NOT NULL,
  "privateKey" TEXT NOT NULL,
  "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  CONSTRAINT "PushKey_pkey" PRIMARY KEY ("id")
);
