-- AlterTable
ALTER TABLE "ChatMessage" ADD COLUMN     "tournamentId" TEXT,
ALTER COLUMN "roomId" DROP NOT NULL;

-- CreateIndex
CREATE INDEX "ChatMessage_tournamentId_id_idx" ON "ChatMessage"("tournamentId", "id");

-- AddForeignKey
ALTER TABLE "ChatMessage" ADD CONSTRAINT "ChatMessage_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "acts" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "admitsGuests" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "description" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "key" TEXT,
ADD COLUMN     "nextId" TEXT,
ADD COLUMN     "remindAt" TIMESTAMP(3),
ADD COLUMN     "repeatsAt" TIMESTAMP(3),
ADD COLUMN     "seriesId" TEXT,
ADD COLUMN     "weeklyFrom" TIMESTAMP(3),
ADD COLUMN     "weeklyZone" TEXT;

-- CreateTable
CREATE TABLE "Attendee" (
    "tournamentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "isDirector" BOOLEAN NOT NULL DEFAULT false,
    "isRemoved" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Attendee_pkey" PRIMARY KEY ("tournamentId","userId")
);

-- CreateTable
CREATE TABLE "TournamentAct" (
    "id" SERIAL NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "directorId" TEXT,
    "playerIds" TEXT[],
    "facts" JSONB NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "TournamentAct_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Attendee_userId_idx" ON "Attendee"("userId");

-- CreateIndex
CREATE INDEX "TournamentAct_tournamentId_id_idx" ON "TournamentAct"("tournamentId", "id");

-- CreateIndex
CREATE INDEX "TournamentAct_directorId_idx" ON "TournamentAct"("directorId");

-- CreateIndex
CREATE UNIQUE INDEX "Tournament_key_key" ON "Tournament"("key");

-- CreateIndex
CREATE INDEX "Tournament_seriesId_idx" ON "Tournament"("seriesId");

-- AddForeignKey
ALTER TABLE "Attendee" ADD CONSTRAINT "Attendee_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attendee" ADD CONSTRAINT "Attendee_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentAct" ADD CONSTRAINT "TournamentAct_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentAct" ADD CONSTRAINT "TournamentAct_directorId_fkey" FOREIGN KEY ("directorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- CreateIndex
CREATE INDEX "Tournament_repeatsAt_idx" ON "Tournament"("repeatsAt");

-- Tournaments that are scheduled already get their reminder too.
UPDATE "Tournament" SET "remindAt" = "startsAt" - interval '15 minutes'
WHERE status = 'scheduled' AND "startsAt" - interval '15 minutes' > now() AT TIME ZONE 'UTC';
