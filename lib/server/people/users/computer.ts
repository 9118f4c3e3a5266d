/** The built-in opponent's user, which a migration creates. It has no session, so nobody can act as it. */
export const COMPUTER_ID = 'ParlorComputer00';
