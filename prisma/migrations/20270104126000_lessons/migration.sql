-- CreateTable
CREATE TABLE "SolvedExercise" (
    "userId" TEXT NOT NULL,
    "exercise" TEXT NOT NULL,

    CONSTRAINT "SolvedExercise_pkey" PRIMARY KEY ("userId","exercise")
);

-- AddForeignKey
ALTER TABLE "SolvedExercise" ADD CONSTRAINT "SolvedExercise_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
