import { afterAll, beforeAll } from 'vitest';
import { analyse } from '../../lib/games/reversi/ai/analyse';
import type { Result } from '../../lib/protocol/refusal';
import { settingsSchema } from '../../lib/protocol/settings';
import type { Access } from '../../lib/protocol/user';
import { createRuntime, type Runtime } from '../../lib/server/node/wiring/runtime';
import type { Db } from '../../lib/server/platform/db/db';
import { createLogger } from '../../lib/server/platform/logging/logger';
import { MailFolder } from '../../lib/server/platform/mail/mail-folder';
import type { Send } from '../../lib/server/platform/mail/transport';
import type { RedisLink } from '../../lib/server/platform/peers/redis-link';
import { openDatabase } from '../../lib/server/platform/storage/database';
import { advise, type AdviceJob } from '../../lib/server/platform/threads/analysis-worker';
import { importFile } from '../../lib/server/platform/threads/import-file';
import think, { type AiJob } from '../../lib/server/platform/threads/opponent-worker';
import pairRound from '../../lib/server/platform/threads/pairing-worker';
import type { Examine } from '../../lib/server/platform/threads/pool';
import type { Post } from '../../lib/server/platform/web-push/services';
import { createScratch } from '../../scripts/scratch';
import { seededRandom } from '../../scripts/seeded-random';
import { PASSWORD, uniqueName } from './api-client';
import { cellsOf, place } from './transcripts';

const UNSET = new Int32Array(new SharedArrayBuffer(4));

export function value<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result)}`);
  return result.value;
}

export interface Table {
  roomId: string;
  matchId: string;
  players: string[];
}

/** Nodes in this process, on a real database of their own, under a clock that only the test moves. */
export class TestSite {
  db!: Db;
  dataDir!: string;
  /** The mail of nodes that were given no transport of their own. */
  readonly sent: Parameters<Send>[0][] = [];
  /** Long past, so that whatever mixes this clock with the real one fails today. */
  time = Date.UTC(2020, 0, 1);
  private readonly log = createLogger('silent');
  private readonly random = seededRandom(1);

  /** `postgres` is a server's address, or empty for the embedded database. The default is `TEST_DATABASE_URL`. */
  constructor(postgres?: string) {
    let close: () => Promise<void>;
    beforeAll(async () => {
      const scratch = await createScratch(postgres);
      const database = await openDatabase(scratch, this.log, () => undefined);
      this.db = database.db;
      this.dataDir = scratch.dataDir;
      // The template's pulse is from the real clock.
      await this.db.pulse.deleteMany();
      close = () => database.close().then(() => scratch.remove());
    });
    afterAll(() => close());
  }

  /** A node that has just started, with nothing in memory. */
  async node({
    db = this.db,
    ponder = async (job: AiJob) => think(job),
    examine = (async (job) => analyse(job.board, job.seat, job)) as Examine,
    hint = async (job: AdviceJob) => advise({ job, askedAt: Date.now(), standStill: UNSET, stop: UNSET }),
    send = (async (mail) => void this.sent.push(mail)) as Send,
    post = (async () => ({ status: 201 })) as Post,
    limits = false,
    link = null as RedisLink | null,
    access = 'open' as Access,
  } = {}): Promise<Runtime> {
    const runtime = createRuntime(
      {
        db,
        log: this.log,
        now: () => this.time,
        random: this.random,
        threads: {
          think: ponder,
          examine,
          advise: hint,
          importFile: async (job) => importFile(job),
          pairRound: async (field) => pairRound(field),
        },
        send,
        mailFolder: new MailFolder(this.dataDir),
        post,
        link,
        pusher: null,
        ownUrl: new URL('https://parlor.example.org'),
        authSecret: 'a secret for tests',
        access,
        areLimitsOn: limits,
      },
      { lanUrl: undefined, oauth: {} },
    );
    await runtime.uptime.renew();
    return runtime;
  }

  /** Lets time pass with a node up. Adding to `time` instead makes an outage. */
  async pass(ms: number, node: Runtime) {
    for (let left = ms; left > 0; left -= 2000) {
      this.time += Math.min(left, 2000);
      await node.uptime.renew();
    }
  }

  /** Lets a long time pass with a node up, without a pulse for every moment of it. */
  async leap(ms: number, node: Runtime) {
    this.time += ms;
    await this.db.pulse.updateMany({ data: { aliveAt: new Date(this.time) } });
    await node.uptime.renew();
  }

  async guest(node: Runtime) {
    return value(await node.users.createGuest()).user.id;
  }

  async member(
    node: Runtime,
    { guestId = null as string | null, bot = false, email = undefined as string | undefined } = {},
  ) {
    return value(
      await node.accounts.registrar.create(guestId, { name: uniqueName(), password: PASSWORD, bot, email }),
    ).user.id;
  }

  /** Delivers what is due, and gives all that has come for an address. */
  async inbox(node: Runtime, address: string) {
    await node.mailer.deliver();
    const own = this.sent.filter(({ to }) => (to as { address: string }).address === address);
    return own as { subject: string; text: string }[];
  }

  /** The same, but it takes the mail out. */
  async mailTo(node: Runtime, address: string) {
    const own = await this.inbox(node, address);
    for (const mail of own) this.sent.splice(this.sent.indexOf(mail), 1);
    return own;
  }

  async match(node: Runtime, settings: object = {}, given?: string[]): Promise<Table> {
    const players = given ?? [await this.guest(node), await this.guest(node)];
    const room = value(
      await node.rooms.create(
        players[0]!,
        settingsSchema.parse({ game: 'reversi', first: 'owner', ...settings }),
      ),
    );
    await node.rooms.join(room.id, players[1]!);
    for (const player of players) await node.rooms.ready(room.id, player, { ready: true });
    return { roomId: room.id, matchId: value(await node.rooms.get(room.id)).matchId!, players };
  }

  async read(node: Runtime, { matchId }: Table) {
    return value(await node.matches.get(matchId, null));
  }

  async play(node: Runtime, table: Table, transcript: string) {
    for (const cell of cellsOf(transcript)) {
      const { toAct } = await this.read(node, table);
      value(await node.matches.act(table.matchId, table.players[toAct[0]!]!, { action: place(cell) }));
    }
  }
}

/** Runs one of a node's background jobs once, as its timer would. */
export async function runJob(node: Runtime, name: string) {
  const job = node.duties.flatMap(({ jobs = [] }) => jobs).find((each) => each.name === name);
  if (!job) throw new Error(`No job is named ${name}`);
  await job.run(new AbortController().signal);
}
