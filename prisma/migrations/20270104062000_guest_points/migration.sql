ALTER TABLE "Match" ADD COLUMN "guest0" BOOLEAN NOT NULL DEFAULT false, ADD COLUMN "guest1" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Rating" ADD COLUMN "adjustments" INTEGER NOT NULL DEFAULT 0, ADD COLUMN "guestPoints" INTEGER NOT NULL DEFAULT 0;

ALTER TABLE "RatingChange" ADD COLUMN "reason" TEXT, ALTER COLUMN "matchId" DROP NOT NULL;

-- Only running matches are still asked who was a guest
UPDATE "Match" SET
  "guest0" = EXISTS (SELECT FROM "User" WHERE id = "player0Id" AND (kind = 'guest' OR "unrated1" = 'guest')),
  "guest1" = EXISTS (SELECT FROM "User" WHERE id = "player1Id" AND (kind = 'guest' OR "unrated0" = 'guest'))
WHERE status = 'playing';

UPDATE "Rating" SET "guestPoints" = elo - 1500 WHERE "userId" IN (SELECT id FROM "User" WHERE kind = 'guest');
