ALTER TABLE "Room" ADD COLUMN "paired" BOOLEAN NOT NULL DEFAULT false;

CREATE INDEX "Match_roomId_idx" ON "Match"("roomId");
