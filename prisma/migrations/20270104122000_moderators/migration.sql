-- AlterTable
ALTER TABLE "User" ADD COLUMN     "isModerator" BOOLEAN NOT NULL DEFAULT false;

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

-- CreateIndex
CREATE INDEX "ModerationAct_moderatorId_id_idx" ON "ModerationAct"("moderatorId", "id");

-- CreateIndex
CREATE INDEX "ModerationAct_playerId_id_idx" ON "ModerationAct"("playerId", "id");

-- AddForeignKey
ALTER TABLE "ModerationAct" ADD CONSTRAINT "ModerationAct_moderatorId_fkey" FOREIGN KEY ("moderatorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModerationAct" ADD CONSTRAINT "ModerationAct_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
