-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN     "byeRound" INTEGER,
ADD COLUMN     "place" INTEGER,
ADD COLUMN     "recentOpponentIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "scored" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Pairing" ADD COLUMN     "corrected" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "score" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "amendments" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "checkAt" TIMESTAMP(3),
ADD COLUMN     "gamesPerPair" INTEGER,
ADD COLUMN     "needsRecount" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "nextRoundAt" TIMESTAMP(3),
ADD COLUMN     "paused" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "restSeconds" INTEGER,
ADD COLUMN     "round" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "rounds" INTEGER;

UPDATE "Entrant" SET "recentOpponentIds" = ARRAY["lastOpponentId"] WHERE "lastOpponentId" IS NOT NULL;
ALTER TABLE "Entrant" DROP COLUMN "lastOpponentId";

UPDATE "Tournament" SET "gamesPerPair" = 1 WHERE format = 'round-robin';

-- Scores come from the matches' logs, which only the server can read.
UPDATE "Tournament" SET "needsRecount" = true WHERE status IN ('running', 'finished');
