ALTER TYPE "MailKind" ADD VALUE 'security';

ALTER TABLE "Account" ADD COLUMN "pendingEmail" TEXT;

CREATE INDEX "Account_pendingEmail_idx" ON "Account"("pendingEmail");

ALTER TABLE "MailAddress" ADD COLUMN "unsubscribed" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Match" ADD COLUMN "score" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- A last reminder can fall due 12 hours before a daily one
UPDATE "Match" SET "remindAt" = "remindAt" - interval '12 hours' WHERE "remindAt" IS NOT NULL;

ALTER TABLE "Rating" ADD COLUMN "rankedGames" INTEGER NOT NULL DEFAULT 0;

-- A match that rated only this player was against a registered one. One that rated both was too, unless both were guests.
-- When a guest registered was not stored, so it is taken as just after the last match that shows them to be a guest:
-- one that rated only them, one with a player who is a guest still, or a win that rankedWins has no room for.
WITH entry AS (
  SELECT c."userId", c.game, c.number, r."rankedWins",
    m.unrated0 IS NOT NULL OR m.unrated1 IS NOT NULL AS "isAlone",
    m.winner = (m."player1Id" = c."userId")::int AS "isWon",
    first.kind = 'guest' OR second.kind = 'guest' AS "hasGuest"
  FROM "RatingChange" c JOIN "Rating" r USING ("userId", game) JOIN "Match" m ON m.id = c."matchId"
    JOIN "User" first ON first.id = m."player0Id" JOIN "User" second ON second.id = m."player1Id"
), counted AS (
  SELECT *, count(*) FILTER (WHERE "isWon" AND "isAlone") OVER (PARTITION BY "userId", game) +
    count(*) FILTER (WHERE "isWon" AND NOT "isAlone") OVER (PARTITION BY "userId", game ORDER BY number DESC) AS wins
  FROM entry
), marked AS (
  SELECT "userId", game, "isAlone",
    bool_or("isAlone" OR "hasGuest" OR wins > "rankedWins") OVER (PARTITION BY "userId", game ORDER BY number DESC) AS "wasGuest"
  FROM counted
), total AS (
  SELECT "userId", game, count(*) FILTER (WHERE "isAlone" OR NOT "wasGuest") AS games FROM marked GROUP BY "userId", game
)
UPDATE "Rating" r SET "rankedGames" = GREATEST(r."rankedWins", total.games)
FROM total WHERE r."userId" = total."userId" AND r.game = total.game;
