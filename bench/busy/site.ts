import { randomUUID } from 'node:crypto';
import { encode } from 'next-auth/jwt';
import { sessionCookie } from '../../lib/server/api/auth/session-cookie';
import { environmentFor, launchProgram } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import type { Processes } from '../driver/cost';
import { profiling } from '../flags';
import { postmasterOf } from '../usage';
import { fillWithCrowd } from '../wide/crowd';

const MEMBERS = 1000;

export interface Member {
  id: string;
  name: string;
  token: string;
  /** The same session, as a browser holds it. */
  cookie: string;
}

/** A running server with a crowd in its database. */
export interface Site {
  url: string;
  api: string;
  processes: Processes;
  /** The member with the most matches. */
  regular: Member;
  /** One that nothing has used yet. */
  nextMember(): Promise<Member>;
}

/** `postgres` is a server's address, or empty for the embedded database. */
export async function withSite<T>(
  postgres: string,
  profile: string | undefined,
  work: (site: Site) => Promise<T>,
): Promise<T> {
  const scratch = { ...(await createScratch(postgres)), authSecret: randomUUID() };
  try {
    const tokens = await fillWithCrowd(scratch, MEMBERS, MEMBERS);
    const postmaster = scratch.databaseUrl ? await postmasterOf(scratch.databaseUrl) : null;
    const server = await launchProgram([...profiling(profile), 'dist/parlor.js'], {
      ...environmentFor(scratch),
      AUTH_SECRET: scratch.authSecret,
    });
    const { url, pid } = server;
    const forwarded = { 'x-forwarded-proto': 'http', 'x-forwarded-host': new URL(url).host };
    const cookieName = sessionCookie(scratch, new Headers(forwarded)).name;
    let used = 0;
    async function nextMember(): Promise<Member> {
      const [token, number] = [tokens[used], ++used];
      if (token === undefined) throw new Error(`The loads need over ${MEMBERS} members`);
      const cookie = `${cookieName}=${await encode({ token: { session: token }, secret: scratch.authSecret })}`;
      return { id: String(number).padStart(16, '0'), name: `Player ${number}`, token, cookie };
    }
    const processes = { node: pid, postgres: postmaster };
    return await work({
      url,
      api: `${url}/api/v1`,
      processes,
      regular: await nextMember(),
      nextMember,
    }).finally(async () => {
      process.stderr.write(server.output().stderr);
      await server.stop();
    });
  } finally {
    await scratch.remove();
  }
}
