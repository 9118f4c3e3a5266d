import type { GameName } from '../games/registry';
import { matchPath, MODERATION_PATH, playerPath, roomPath, tournamentPath, withQuery } from './links';
import type { User } from './resources';
import type { Notification, NotificationFacts } from './social';
import { namerOf } from './user';

/** What a service worker needs to show a notification. */
export interface PushPayload {
  title: string;
  path: string;
  /** A newer notification on the same topic replaces this one. */
  topic: string;
  /** The site's logo, if it has one. */
  icon?: string;
}

interface Translate {
  (key: `games.${GameName}.name` | `player.unnamed.${'computer' | 'deleted'}`): string;
  (
    key: `inbox.${Notification['kind'] | 'countdown' | 'lastReminder' | 'reason'}` | 'player.marked',
    values: Record<string, string | number>,
  ): string;
}

type FactsOf<Kind> = Extract<NotificationFacts, { kind: Kind }>;

/** How one kind of notification is shown and sent. */
interface KindRules<Facts> {
  /** The same sentence in the page, in a mail and in a push. */
  text(facts: Facts, t: Translate): string;
  path(facts: Facts): string;
  /** The id of what it is about. A user has one notification of each kind about it. */
  topic(facts: Facts): string;
  /** Whether another user can cause it at will, so that its mail is capped. */
  isUnasked: boolean;
  /** Whether it goes by mail and push at once, even if a page has shown it. */
  isAlwaysRelayed: boolean;
}

function opponentAndGame(
  { opponent, game }: { opponent: User; game: GameName },
  t: Translate,
): Record<string, string> {
  return {
    name: t('player.marked', { name: namerOf(t)(opponent), kind: opponent.kind }),
    game: t(`games.${game}.name`),
  };
}

const ABOUT_A_MATCH: KindRules<FactsOf<'started' | 'turn' | 'takeback' | 'reminder' | 'ended'>> = {
  text: (facts, t) => t(`inbox.${facts.kind}`, opponentAndGame(facts, t)),
  path: ({ roomId }) => roomPath(roomId),
  topic: ({ matchId }) => matchId,
  isUnasked: false,
  isAlwaysRelayed: false,
};

const ABOUT_A_CHALLENGE: KindRules<FactsOf<'declined' | 'expired'>> = {
  text: (facts, t) => t(`inbox.${facts.kind}`, opponentAndGame(facts, t)),
  path: () => '/',
  topic: ({ opponent }) => opponent.id,
  isUnasked: false,
  isAlwaysRelayed: false,
};

const ABOUT_A_SEAT: KindRules<FactsOf<'seated' | 'removed'>> = {
  text: (facts, t) => t(`inbox.${facts.kind}`, opponentAndGame(facts, t)),
  path: ({ roomId }) => roomPath(roomId),
  topic: ({ roomId }) => roomId,
  isUnasked: true,
  isAlwaysRelayed: false,
};

const ABOUT_A_TOURNAMENT: Omit<KindRules<FactsOf<'tournament' | 'placed'>>, 'text'> = {
  path: ({ tournamentId }) => tournamentPath(tournamentId),
  topic: ({ tournamentId }) => tournamentId,
  // A director can move it, or correct a result, to and fro.
  isUnasked: true,
  isAlwaysRelayed: false,
};

const FROM_MODERATORS = { path: (): string => '/', isUnasked: false, isAlwaysRelayed: false };

const KINDS: { [Kind in NotificationFacts['kind']]: KindRules<FactsOf<Kind>> } = {
  challenge: {
    text: (facts, t) => t('inbox.challenge', opponentAndGame(facts, t)),
    path: () => '/',
    topic: ({ challengeId }) => challengeId,
    isUnasked: true,
    isAlwaysRelayed: false,
  },
  declined: ABOUT_A_CHALLENGE,
  expired: ABOUT_A_CHALLENGE,
  seated: ABOUT_A_SEAT,
  removed: ABOUT_A_SEAT,
  started: ABOUT_A_MATCH,
  turn: {
    ...ABOUT_A_MATCH,
    text: (facts, t) => t(facts.hasCountdown ? 'inbox.countdown' : 'inbox.turn', opponentAndGame(facts, t)),
  },
  takeback: { ...ABOUT_A_MATCH, isUnasked: true },
  reminder: {
    ...ABOUT_A_MATCH,
    text: (facts, t) => t(facts.isLast ? 'inbox.lastReminder' : 'inbox.reminder', opponentAndGame(facts, t)),
    isAlwaysRelayed: true,
  },
  ended: {
    ...ABOUT_A_MATCH,
    text: (facts, t) => t('inbox.ended', { ...opponentAndGame(facts, t), outcome: facts.outcome }),
    // A finished match outlives its room.
    path: ({ matchId }) => matchPath(matchId),
  },
  tournament: { ...ABOUT_A_TOURNAMENT, text: ({ name, news }, t) => t('inbox.tournament', { name, news }) },
  placed: { ...ABOUT_A_TOURNAMENT, text: ({ name, place }, t) => t('inbox.placed', { name, place }) },
  reported: {
    text: (_, t) => t('inbox.reported', {}),
    path: () => MODERATION_PATH,
    topic: () => 'queue',
    isUnasked: true,
    isAlwaysRelayed: false,
  },
  'report-closed': {
    ...FROM_MODERATORS,
    text: ({ player, outcome }, t) => t('inbox.report-closed', { name: namerOf(t)(player), outcome }),
    topic: ({ reportId }) => reportId,
  },
  moderated: {
    ...FROM_MODERATORS,
    text({ reason, ...facts }, t) {
      const news = t('inbox.moderated', facts);
      return reason ? t('inbox.reason', { news, reason }) : news;
    },
    topic: ({ actId }) => String(actId),
  },
  refund: {
    ...FROM_MODERATORS,
    text: ({ game, points }, t) => t('inbox.refund', { game: t(`games.${game}.name`), points }),
    path: ({ player, game }) => withQuery(playerPath(player.name), { game }),
    topic: ({ game, entry }) => `${game}-${entry}`,
  },
};

export function rulesOf({ kind }: Pick<NotificationFacts, 'kind'>): KindRules<NotificationFacts> {
  return KINDS[kind];
}

export const textOf = (facts: NotificationFacts, t: Translate): string => rulesOf(facts).text(facts, t);
export const pathOf = (facts: NotificationFacts): string => rulesOf(facts).path(facts);
export const topicOf = (facts: NotificationFacts): string => rulesOf(facts).topic(facts);
