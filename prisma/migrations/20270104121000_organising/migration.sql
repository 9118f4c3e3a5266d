-- AlterTable
ALTER TABLE "ChatMessage" ADD COLUMN     "tournamentId" TEXT,
ALTER COLUMN "roomId" DROP NOT NULL;

-- CreateIndex
CREATE INDEX "ChatMessage_tournamentId_id_idx" ON "ChatMessage"("tournamentId", "id");

-- AddForeignKey
ALTER TABLE "ChatMessage" ADD CONSTRAINT "ChatMessage_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;
