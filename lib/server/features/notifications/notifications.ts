import { MINUTE_MS, SECOND_MS } from '../../../match/durations';
import { every } from '../../platform/duties/duties';
import type { Feature, Needs } from '../feature';
import { MatchNotifier } from './match-notifier';
import { Relay } from './relay';

/** Tells players of their matches: on the site, and by mail and web push what they have not seen there. */
export class Notifications implements Feature {
  readonly notifier: MatchNotifier;
  readonly relay: Relay;
  readonly jobs = [
    every(SECOND_MS, 'turn notifications', () => this.notifier.flush()),
    every(MINUTE_MS, 'reminders', () => this.notifier.remind()),
    every(SECOND_MS, 'relaying notifications', () => this.relay.run()),
  ];
  readonly userData = {};

  constructor(
    needs: Needs<
      | 'db'
      | 'access'
      | 'face'
      | 'log'
      | 'now'
      | 'push'
      | 'ownUrl'
      | 'mailer'
      | 'webPush'
      | 'presence'
      | 'matchStore'
    >,
  ) {
    this.notifier = new MatchNotifier(needs);
    this.relay = new Relay(needs);
  }

  recover(downAt: number): Promise<void> {
    return this.notifier.recover(downAt);
  }
}
