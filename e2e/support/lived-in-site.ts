import { Client, PASSWORD, playMoves, startMatch } from './api-client';
import { setRole } from './moderators';
import { picture } from './pictures';
import { WIPE_OUT } from './transcripts';

export const CLASSIC = '/_ah/api/battleship/v1';
export const NAME = 'Elm Street Club';

/** Fills an open site with something of every kind. `secrets` are the names, moves and ids in it. */
export async function furnish(url: string, dataDir: string) {
  const site = new Client(url);
  const [ann, bob] = [await site.register({ name: 'Annika' }), await site.register({ name: 'Bobrik' })];
  const guest = await site.guest('Gustava');
  const guestBrowser = await site.signIn();
  const browser = await site.signIn({ name: 'Annika', password: PASSWORD });
  const finished = await startMatch(url, {}, [ann, bob]);
  await playMoves(finished, WIPE_OUT);
  const running = await startMatch(url, {}, [ann, bob]);
  const { view } = await playMoves(running, 'f5d6');
  const { tournament } = await ann.ok('POST', '/tournaments', {
    name: 'Walnut Cup',
    format: 'arena',
    game: 'rps',
    startsInMinutes: 60,
  });
  await bob.ok('PUT', `/tournaments/${tournament.id}/entry`);
  const { gameId } = await new Client(url, {}, undefined, '').ok('POST', '/api/games', { name: 'Rockwell' });
  const classic = new Client(url, {}, undefined, CLASSIC);
  const { token: sailorToken } = await classic.ok('POST', '/user', { user_name: 'Northcote' });
  await classic.ok('POST', '/user', { user_name: 'Southey' });
  const { urlsafe_game_key: key } = await classic.ok('POST', '/game', {
    player_1: 'Northcote',
    player_2: 'Southey',
  });

  await setRole(dataDir, 'promote', 'Annika');
  await ann.ok('PATCH', '/moderation/site', {
    name: NAME,
    welcome: 'Tuesdays in room 9',
    announcement: 'The door code',
  });
  const body = new Uint8Array(await picture().png().toBuffer());
  const logo = await fetch(`${url}/api/v1/moderation/site/logo`, {
    method: 'PUT',
    headers: ann.credentials,
    body,
  });
  const { face } = await logo.json();

  const ids = [
    ann.id,
    running.roomId,
    running.matchId,
    finished.matchId,
    tournament.id,
    gameId,
    key,
  ] as string[];
  const secrets = [
    ...ids,
    'Annika',
    'Bobrik',
    'Gustava',
    'Walnut Cup',
    'Rockwell',
    'Northcote',
    view.board,
    view.moves,
  ];
  secrets.push(face.logo, face.welcome, face.announcement.text);
  return {
    ann,
    bob,
    guest,
    guestBrowser,
    browser,
    running,
    ids,
    key,
    gameId,
    sailorToken,
    secrets: secrets as string[],
  };
}
