CREATE TYPE "Pace" AS ENUM ('fast', 'slow');

ALTER TABLE "Ticket" ADD COLUMN "pace" "Pace" NOT NULL DEFAULT 'fast',
  ADD COLUMN "asks" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "holdId" TEXT,
  ADD COLUMN "holdUntil" TIMESTAMP(3),
  ADD COLUMN "agreed" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Match" ADD COLUMN "hinted" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "Climb" (
  "userId" TEXT NOT NULL,
  "game" TEXT NOT NULL,
  "level" DOUBLE PRECISION,
  "beaten" DOUBLE PRECISION[],
  "wins" INTEGER NOT NULL,
  "losses" INTEGER NOT NULL,
  "ties" INTEGER NOT NULL,

  CONSTRAINT "Climb_pkey" PRIMARY KEY ("userId", "game")
);

ALTER TABLE "Climb" ADD CONSTRAINT "Climb_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Earlier matches against the built-in opponent count, and a win with no takeback and no chosen opening is a level beaten
INSERT INTO "Climb" ("userId", game, beaten, wins, losses, ties)
SELECT "userId", game,
  coalesce(array_agg(DISTINCT level ORDER BY level) FILTER (WHERE winner = seat AND "isUnhelped"), '{}'),
  count(*) FILTER (WHERE winner = seat), count(*) FILTER (WHERE winner <> seat), count(*) FILTER (WHERE winner IS NULL)
FROM (
  SELECT u.id AS "userId", m.game, m.winner, (m."player1Id" = u.id)::int AS seat,
    coalesce(m.settings->>'level', m.settings->>'ai')::double precision AS level,
    coalesce(m.settings->'options'->>'opening', 'random') = 'random'
      AND NOT EXISTS (SELECT FROM "Step" s WHERE s."matchId" = m.id AND s.type = 'takeback') AS "isUnhelped"
  FROM "Match" m
  JOIN "User" u ON u.id = CASE WHEN m."player0Id" = 'ParlorComputer00' THEN m."player1Id" ELSE m."player0Id" END
  WHERE m.status = 'over' AND m.settings->>'ai' IS NOT NULL AND u.kind IN ('guest', 'member', 'bot')
) played
GROUP BY "userId", game;
