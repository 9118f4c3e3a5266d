-- CreateTable
CREATE TABLE "OwnedBot" (
    "botId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,

    CONSTRAINT "OwnedBot_pkey" PRIMARY KEY ("botId")
);

-- CreateIndex
CREATE INDEX "OwnedBot_ownerId_idx" ON "OwnedBot"("ownerId");

-- CreateIndex
CREATE INDEX "Match_player0Id_player1Id_game_endedAt_idx" ON "Match"("player0Id", "player1Id", "game", "endedAt");

-- AddForeignKey
ALTER TABLE "OwnedBot" ADD CONSTRAINT "OwnedBot_botId_fkey" FOREIGN KEY ("botId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OwnedBot" ADD CONSTRAINT "OwnedBot_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
