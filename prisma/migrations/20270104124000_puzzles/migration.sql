-- CreateEnum
CREATE TYPE "Daily" AS ENUM ('puzzle', 'fleet');

-- CreateTable
CREATE TABLE "Solver" (
    "userId" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "tries" INTEGER NOT NULL,
    "solved" INTEGER NOT NULL,

    CONSTRAINT "Solver_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "PuzzleTry" (
    "userId" TEXT NOT NULL,
    "puzzleId" TEXT NOT NULL,
    "solved" BOOLEAN NOT NULL,
    "rating" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PuzzleTry_pkey" PRIMARY KEY ("userId","puzzleId")
);

-- CreateTable
CREATE TABLE "PuzzleShift" (
    "puzzleId" TEXT NOT NULL,
    "points" DOUBLE PRECISION NOT NULL,
    "tries" INTEGER NOT NULL,

    CONSTRAINT "PuzzleShift_pkey" PRIMARY KEY ("puzzleId")
);

-- CreateTable
CREATE TABLE "MistakePuzzle" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "ply" INTEGER NOT NULL,
    "puzzle" JSONB NOT NULL,
    "passes" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3),

    CONSTRAINT "MistakePuzzle_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DailyScore" (
    "userId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "daily" "Daily" NOT NULL,
    "score" INTEGER NOT NULL,
    "streak" INTEGER NOT NULL,

    CONSTRAINT "DailyScore_pkey" PRIMARY KEY ("userId","day","daily")
);

-- CreateTable
CREATE TABLE "DailyCount" (
    "day" TEXT NOT NULL,
    "daily" "Daily" NOT NULL,
    "score" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "DailyCount_pkey" PRIMARY KEY ("day","daily","score")
);

-- CreateIndex
CREATE INDEX "MistakePuzzle_userId_dueAt_idx" ON "MistakePuzzle"("userId", "dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "MistakePuzzle_userId_matchId_ply_key" ON "MistakePuzzle"("userId", "matchId", "ply");

-- AddForeignKey
ALTER TABLE "Solver" ADD CONSTRAINT "Solver_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PuzzleTry" ADD CONSTRAINT "PuzzleTry_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MistakePuzzle" ADD CONSTRAINT "MistakePuzzle_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DailyScore" ADD CONSTRAINT "DailyScore_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
