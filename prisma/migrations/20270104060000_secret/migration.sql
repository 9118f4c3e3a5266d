-- CreateTable
CREATE TABLE "Secret" (
    "id" INTEGER NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "generated" TEXT,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("id")
);
