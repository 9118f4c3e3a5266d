-- CreateEnum
CREATE TYPE "ClassicApi" AS ENUM ('rps', 'battleship');

-- CreateEnum
CREATE TYPE "MailKind" AS ENUM ('confirmation', 'wanted', 'unasked');

-- CreateTable
CREATE TABLE "ClassicPlayer" (
    "userId" TEXT NOT NULL,
    "api" "ClassicApi" NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "wins" INTEGER NOT NULL DEFAULT 0,
    "email" TEXT,
    "mailed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ClassicPlayer_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "ClassicGame" (
    "key" TEXT NOT NULL,
    "api" "ClassicApi" NOT NULL,
    "roomId" TEXT NOT NULL,
    "matchId" TEXT,
    "player0Id" TEXT NOT NULL,
    "player1Id" TEXT,
    "madeById" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "checkAt" TIMESTAMP(3),

    CONSTRAINT "ClassicGame_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "SoloBoard" (
    "owner" TEXT NOT NULL,
    "userId" TEXT,
    "state" JSONB NOT NULL,
    "expiresAt" TIMESTAMP(3),

    CONSTRAINT "SoloBoard_pkey" PRIMARY KEY ("owner")
);

-- CreateTable
CREATE TABLE "MailAddress" (
    "address" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "confirmed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "MailAddress_pkey" PRIMARY KEY ("address")
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" SERIAL NOT NULL,
    "address" TEXT NOT NULL,
    "kind" "MailKind" NOT NULL,
    "subject" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3),

    CONSTRAINT "Mail_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "ClassicPlayer_tokenHash_key" ON "ClassicPlayer"("tokenHash");

-- CreateIndex
CREATE INDEX "ClassicPlayer_api_wins_createdAt_userId_idx" ON "ClassicPlayer"("api", "wins" DESC, "createdAt", "userId");

-- CreateIndex
CREATE INDEX "ClassicPlayer_email_idx" ON "ClassicPlayer"("email");

-- CreateIndex
CREATE INDEX "ClassicGame_player0Id_idx" ON "ClassicGame"("player0Id");

-- CreateIndex
CREATE INDEX "ClassicGame_player1Id_idx" ON "ClassicGame"("player1Id");

-- CreateIndex
CREATE INDEX "ClassicGame_checkAt_idx" ON "ClassicGame"("checkAt");

-- CreateIndex
CREATE INDEX "SoloBoard_userId_idx" ON "SoloBoard"("userId");

-- CreateIndex
CREATE INDEX "SoloBoard_expiresAt_idx" ON "SoloBoard"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "MailAddress_token_key" ON "MailAddress"("token");

-- CreateIndex
CREATE INDEX "Mail_dueAt_createdAt_idx" ON "Mail"("dueAt", "createdAt");

-- CreateIndex
CREATE INDEX "Mail_address_kind_createdAt_idx" ON "Mail"("address", "kind", "createdAt");

-- AddForeignKey
ALTER TABLE "ClassicPlayer" ADD CONSTRAINT "ClassicPlayer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassicGame" ADD CONSTRAINT "ClassicGame_player0Id_fkey" FOREIGN KEY ("player0Id") REFERENCES "ClassicPlayer"("userId") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassicGame" ADD CONSTRAINT "ClassicGame_player1Id_fkey" FOREIGN KEY ("player1Id") REFERENCES "ClassicPlayer"("userId") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SoloBoard" ADD CONSTRAINT "SoloBoard_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_address_fkey" FOREIGN KEY ("address") REFERENCES "MailAddress"("address") ON DELETE CASCADE ON UPDATE CASCADE;
