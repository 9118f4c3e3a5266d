import { setTimeout as sleep } from 'node:timers/promises';
import { Refused } from '../../../examples/client';
import { games, type GameName } from '../../games/registry';
import { playerPath } from '../../protocol/links';
import type { User } from '../../protocol/resources';
import type { Tournament } from '../../protocol/tournaments';
import { UsageError } from '../base/errors';
import { counted, printable } from '../base/text';
import { readEntrant } from '../players/spec';
import { Bot, type Plan } from './bot';
import { Site } from './site';
import { Spares } from './spares';

/** Long enough for a shell to say that it cannot find a command. */
const FIRST_BREATH_MS = 300;
/** How long a site that does not answer can keep the bot from stopping. */
const FAREWELL_MS = 3000;

interface Found {
  tournament: Tournament;
}

export interface BotFlags {
  game: GameName;
  games?: number;
  concurrency: number;
  tournament?: string;
  verbose?: boolean;
}

/** Takes an id, or the tournament's link. That of a private one ends in its key. */
async function findTournament(site: Site, typed: string, game: GameName): Promise<Tournament> {
  const key = new URL(typed.trim(), site.url).pathname.split('/').findLast(Boolean) ?? '-';
  const open = async (): Promise<Found> => {
    const { tournamentId } = await site.call<{ tournamentId: string }>('POST', '/tournaments/invitations', {
      key,
    });
    return site.call('GET', `/tournaments/${tournamentId}`);
  };
  const { tournament } =
    (await site.attempt<Found>('GET', `/tournaments/${encodeURIComponent(key)}`)) ?? (await open());
  if (tournament.settings.game !== game)
    throw new UsageError(`${printable(tournament.name)} needs --game ${tournament.settings.game}.`);
  return tournament;
}

async function makePlan(
  site: Site,
  spares: Spares,
  { game, games: count, concurrency, tournament: address }: BotFlags,
): Promise<Plan> {
  const [{ user }] = await Promise.all([site.call<{ user: User }>('GET', '/me'), sleep(FIRST_BREATH_MS)]);
  const name = printable(user.name);
  if (user.kind !== 'bot')
    throw new UsageError(
      `The token is that of ${name}, who is not a bot. ${site.url}/docs/bots says how to make one.`,
    );
  const tournament = address === undefined ? undefined : await findTournament(site, address, game);
  const objection = await spares.objection(tournament?.settings.options ?? games[game].options.parse({}));
  if (objection !== null) throw new UsageError(objection);

  if (tournament) {
    await site.call('PUT', `/tournaments/${tournament.id}/entry`);
    console.error(`Joined ${printable(tournament.name)}.`);
  }
  const queues = !tournament && count !== 0;
  console.error(
    `${name} is ready for ${game}${queues ? ', and waits in the queue for another bot' : ''}. Challenge it at ${site.url}${playerPath(user.name)}`,
  );
  return {
    userId: user.id,
    game,
    games: count || Infinity,
    queues,
    concurrency,
    tournamentId: tournament?.id,
  };
}

export async function botCommand(
  typed: string,
  flags: BotFlags & { kitFile: string },
  signal: AbortSignal,
): Promise<void> {
  const { game, kitFile, verbose } = flags;
  // It would stop while it is still entered, and forfeit the rest.
  if (flags.tournament !== undefined && flags.games)
    throw new UsageError('A tournament decides how many games there are, so leave out --games.');
  // No seed: on a site, whoever could guess one would know the levels' throws and fleets.
  const entrant = readEntrant(typed, { game, kitFile, verbose });
  const site = new Site(process.env);
  signal.throwIfAborted();
  const spares = new Spares(entrant);
  const bots: Bot[] = [];

  const error = await new Promise<unknown>((finish) => {
    signal.addEventListener('abort', () => finish(undefined));
    makePlan(site, spares, flags)
      .then(async (plan) => {
        const bot = new Bot(site, spares, plan, finish);
        bots.push(bot);
        for await (const event of site.events()) bot.hear(event);
      })
      .catch(finish);
  });

  const [unfinished] = await Promise.all([
    Promise.race([bots[0]?.stop(), sleep(FAREWELL_MS)]),
    spares.close(),
  ]);
  if (unfinished)
    console.error(`It leaves ${counted(unfinished, 'game')} unfinished. Start it again to play on.`);
  if (error instanceof Refused) throw new UsageError(printable(error.message));
  if (error instanceof Error) throw error;
}
