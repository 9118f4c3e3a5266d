-- CreateEnum
CREATE TYPE "UserKind" AS ENUM ('guest', 'member', 'bot', 'computer', 'classic', 'deleted');

-- CreateEnum
CREATE TYPE "LinkPurpose" AS ENUM ('verify', 'reset');

-- AlterEnum
ALTER TYPE "MailKind" ADD VALUE 'reset';

-- AlterTable
ALTER TABLE "MailAddress" ADD COLUMN     "invited" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "game" TEXT,
ADD COLUMN     "remindAt" TIMESTAMP(3),
ADD COLUMN     "unrated0" TEXT,
ADD COLUMN     "unrated1" TEXT;

-- AlterTable
ALTER TABLE "Notification" ADD COLUMN     "awaitsRelay" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Rating" ADD COLUMN     "board" "UserKind",
ADD COLUMN     "losses" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "rankedWins" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "rivals" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "ties" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "wins" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "id" TEXT,
ADD COLUMN     "label" TEXT;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "bannedAt" TIMESTAMP(3),
ADD COLUMN     "kind" "UserKind" NOT NULL DEFAULT 'guest';

-- CreateTable
CREATE TABLE "Account" (
    "userId" TEXT NOT NULL,
    "passwordHash" TEXT,
    "email" TEXT,
    "emailConfirmed" BOOLEAN NOT NULL DEFAULT false,
    "byMail" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Identity" (
    "provider" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Identity_pkey" PRIMARY KEY ("provider","subject")
);

-- CreateTable
CREATE TABLE "AccountLink" (
    "secretHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "purpose" "LinkPurpose" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AccountLink_pkey" PRIMARY KEY ("secretHash")
);

-- CreateTable
CREATE TABLE "PushSubscription" (
    "sessionId" TEXT NOT NULL,
    "endpoint" TEXT NOT NULL,
    "p256dh" TEXT NOT NULL,
    "auth" TEXT NOT NULL,

    CONSTRAINT "PushSubscription_pkey" PRIMARY KEY ("sessionId")
);

-- CreateTable
CREATE TABLE "PushMessage" (
    "id" SERIAL NOT NULL,
    "sessionId" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "payload" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PushMessage_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Account_email_idx" ON "Account"("email");

-- CreateIndex
CREATE INDEX "Identity_userId_idx" ON "Identity"("userId");

-- CreateIndex
CREATE INDEX "AccountLink_userId_idx" ON "AccountLink"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "PushSubscription_endpoint_key" ON "PushSubscription"("endpoint");

-- CreateIndex
CREATE INDEX "PushMessage_sessionId_topic_idx" ON "PushMessage"("sessionId", "topic");

-- CreateIndex
CREATE INDEX "PushMessage_dueAt_idx" ON "PushMessage"("dueAt");

-- CreateIndex
CREATE INDEX "ChatMessage_userId_idx" ON "ChatMessage"("userId");

-- CreateIndex
CREATE INDEX "Match_remindAt_idx" ON "Match"("remindAt");

-- CreateIndex
CREATE INDEX "Match_player0Id_game_endedAt_idx" ON "Match"("player0Id", "game", "endedAt");

-- CreateIndex
CREATE INDEX "Match_player1Id_game_endedAt_idx" ON "Match"("player1Id", "game", "endedAt");

-- CreateIndex
CREATE INDEX "Match_player0Id_player1Id_startedAt_idx" ON "Match"("player0Id", "player1Id", "startedAt");

-- CreateIndex
CREATE INDEX "Notification_awaitsRelay_idx" ON "Notification"("awaitsRelay");

-- CreateIndex
CREATE INDEX "Rating_game_board_elo_userId_idx" ON "Rating"("game", "board", "elo", "userId");

-- CreateIndex
CREATE INDEX "Rating_game_board_rankedWins_userId_idx" ON "Rating"("game", "board", "rankedWins", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "Session_id_key" ON "Session"("id");

-- AddForeignKey
ALTER TABLE "Account" ADD CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Identity" ADD CONSTRAINT "Identity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "Account"("userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AccountLink" ADD CONSTRAINT "AccountLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "Account"("userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PushSubscription" ADD CONSTRAINT "PushSubscription_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PushMessage" ADD CONSTRAINT "PushMessage_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "PushSubscription"("sessionId") ON DELETE CASCADE ON UPDATE CASCADE;

-- Fill in the new columns of the rows that are there.
UPDATE "User" SET "kind" = 'computer' WHERE "id" = 'ParlorComputer00';
UPDATE "User" SET "kind" = 'classic' WHERE "id" IN (SELECT "userId" FROM "ClassicPlayer");
UPDATE "MailAddress" SET "invited" = true;
UPDATE "Session" SET "id" = left(md5("secretHash"), 16);
UPDATE "Match" SET "game" = "settings"->>'game';
UPDATE "Match" SET "unrated0" = 'casual', "unrated1" = 'casual' WHERE "settings"->>'rated' = 'false';
UPDATE "Notification" SET "facts" = "facts" - 'opponent' || jsonb_build_object('opponentId', "facts"->'opponent'->'id');
ALTER TABLE "Session" ALTER COLUMN "id" SET NOT NULL;
ALTER TABLE "Match" ALTER COLUMN "game" SET NOT NULL;
