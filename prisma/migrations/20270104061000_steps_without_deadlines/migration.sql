-- A deadline follows from the log, and no query reads this copy of it
ALTER TABLE "Step" DROP COLUMN "dueAt";
