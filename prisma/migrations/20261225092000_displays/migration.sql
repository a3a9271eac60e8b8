CREATE TABLE "Display" (
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "code" TEXT,
    "address" TEXT,
    "name" TEXT,
    "shows" JSONB,
    "identified" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "seenAt" TIMESTAMPTZ(3),

    CONSTRAINT "Display_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Display_code_key" ON "Display"("code");
