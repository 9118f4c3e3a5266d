-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- AlterTable
ALTER TABLE "AccountLink" ADD COLUMN     "issuerId" TEXT;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "banReason" TEXT,
ADD COLUMN     "isCheat" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "isModerator" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "silenceReason" TEXT,
ADD COLUMN     "silencedUntil" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "ModerationAct" (
    "id" SERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "moderatorId" TEXT,
    "playerId" TEXT,
    "tournamentId" TEXT,
    "text" TEXT,
    "until" TIMESTAMP(3),
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ModerationAct_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" TEXT NOT NULL,
    "reporterId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "playerName" TEXT,
    "reason" TEXT NOT NULL,
    "comment" TEXT,
    "matchId" TEXT,
    "messageId" INTEGER,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "outcome" TEXT,
    "closedAt" TIMESTAMP(3),

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "QuotedLine" (
    "reportId" TEXT NOT NULL,
    "messageId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "duringId" TEXT,

    CONSTRAINT "QuotedLine_pkey" PRIMARY KEY ("reportId","messageId")
);

-- CreateTable
CREATE TABLE "Refund" (
    "matchId" TEXT NOT NULL,

    CONSTRAINT "Refund_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "BannedSession" (
    "secretHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "successorId" TEXT,

    CONSTRAINT "BannedSession_pkey" PRIMARY KEY ("secretHash")
);

-- CreateIndex
CREATE INDEX "ModerationAct_moderatorId_id_idx" ON "ModerationAct"("moderatorId", "id");

-- CreateIndex
CREATE INDEX "ModerationAct_playerId_id_idx" ON "ModerationAct"("playerId", "id");

-- CreateIndex
CREATE INDEX "Report_closedAt_createdAt_id_idx" ON "Report"("closedAt", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Report_reporterId_createdAt_idx" ON "Report"("reporterId", "createdAt");

-- CreateIndex
CREATE INDEX "Report_playerId_createdAt_idx" ON "Report"("playerId", "createdAt");

-- CreateIndex
CREATE INDEX "QuotedLine_userId_idx" ON "QuotedLine"("userId");

-- CreateIndex
CREATE INDEX "BannedSession_userId_idx" ON "BannedSession"("userId");

-- CreateIndex
CREATE INDEX "BannedSession_successorId_idx" ON "BannedSession"("successorId");

-- CreateIndex
CREATE INDEX "Account_createdAt_userId_idx" ON "Account"("createdAt", "userId");

-- CreateIndex
CREATE INDEX "User_isModerator_idx" ON "User"("isModerator");

-- AddForeignKey
ALTER TABLE "ModerationAct" ADD CONSTRAINT "ModerationAct_moderatorId_fkey" FOREIGN KEY ("moderatorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModerationAct" ADD CONSTRAINT "ModerationAct_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QuotedLine" ADD CONSTRAINT "QuotedLine_reportId_fkey" FOREIGN KEY ("reportId") REFERENCES "Report"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QuotedLine" ADD CONSTRAINT "QuotedLine_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Refund" ADD CONSTRAINT "Refund_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BannedSession" ADD CONSTRAINT "BannedSession_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BannedSession" ADD CONSTRAINT "BannedSession_successorId_fkey" FOREIGN KEY ("successorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- When an earlier account registered is not on record. The first visit of its user is the nearest to that.
UPDATE "Account" SET "createdAt" = "User"."createdAt" FROM "User" WHERE "User".id = "Account"."userId";
