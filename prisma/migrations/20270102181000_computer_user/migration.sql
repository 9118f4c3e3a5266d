-- The built-in opponent sits in rooms and matches as this user.
INSERT INTO "User" ("id", "name", "nameKey") VALUES ('ParlorComputer00', 'Computer', 'computer');
