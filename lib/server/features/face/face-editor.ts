import { ok, type Result } from '../../../protocol/refusal';
import type { Upload } from '../../../protocol/route-spec';
import type { Face, FaceChange } from '../../../protocol/site';
import type { Actor, NewAct } from '../../people/moderators/moderation-log';
import { newId } from '../../platform/base/ids';
import type { Transaction } from '../../platform/db/db';
import type { Face as Row } from '../../platform/db/generated/client';
import { lockName } from '../../platform/db/locks';
import { transact } from '../../platform/db/query';
import { DEFAULT_SITE_NAME, FACE_ID } from '../../platform/face/face-store';
import { JobQueue } from '../../platform/limits/job-queue';
import type { Feature, Needs } from '../feature';
import type { Picture } from './draw-logo';

const where = { id: FACE_ID };

/** What moderators do to the site's name, logo and texts. */
export class FaceEditor implements Feature {
  readonly jobs = [];
  readonly userData = {};
  private readonly uploads: JobQueue;

  constructor(private readonly needs: Needs<'db' | 'bulletins' | 'limits' | 'face' | 'moderationLog'>) {
    this.uploads = new JobQueue({ atOnce: 1, ofAll: 4, ofCaller: 2 }, needs.limits.enabled);
  }

  /** What stays as it is is not logged, and an announcement with the same words stays dismissed. */
  change(actor: Actor, { name, welcome, announcement }: FaceChange): Promise<{ face: Face }> {
    return this.edit(actor, async (tx, before) => {
      const acts: NewAct[] = [];
      if (name !== undefined && (name ?? DEFAULT_SITE_NAME) !== (before.name ?? DEFAULT_SITE_NAME))
        acts.push({ kind: 'name-site', text: name ?? DEFAULT_SITE_NAME });
      if (welcome !== undefined && welcome !== before.welcome)
        acts.push({ kind: welcome ? 'set-welcome' : 'remove-welcome', text: welcome });
      const isNews = announcement !== undefined && announcement !== before.announcement;
      if (isNews) acts.push({ kind: announcement ? 'announce' : 'end-announcement', text: announcement });
      await tx.face.update({
        where,
        data: { name, welcome, announcement, announcementId: isNews ? newId() : undefined },
      });
      return acts;
    });
  }

  setLogo(moderatorId: string, upload: Upload): Promise<Result<{ face: Face }>> {
    return this.uploads.run(moderatorId, async () => {
      const file = await upload.read();
      // Most nodes never need the library, which takes time and memory to load.
      const drawn = file.ok ? await (await import('./draw-logo')).drawLogo(file.value) : file;
      return drawn.ok ? ok(await this.replaceLogo(moderatorId, drawn.value)) : drawn;
    });
  }

  removeLogo(actor: Actor): Promise<{ face: Face }> {
    return this.replaceLogo(actor, null);
  }

  private replaceLogo(actor: Actor, pictures: Picture[] | null): Promise<{ face: Face }> {
    return this.edit(actor, async (tx, before) => {
      if (!pictures && before.logoId === null) return [];
      await tx.logoPicture.deleteMany();
      await tx.face.update({
        where,
        data: { logoId: pictures && newId(), pictures: { create: pictures ?? [] } },
      });
      return [{ kind: pictures ? 'set-logo' : 'remove-logo' }];
    });
  }

  /** `write` gives the acts that it has done. */
  private async edit(
    actor: Actor,
    write: (tx: Transaction, before: Row) => Promise<NewAct[]>,
  ): Promise<{ face: Face }> {
    const { db, bulletins, face, moderationLog } = this.needs;
    await transact(db, async (tx) => {
      await lockName(tx, 'face');
      const acts = await write(tx, await tx.face.upsert({ where, create: where, update: {} }));
      for (const act of acts) await moderationLog.record(tx, actor, act);
      await bulletins.post(tx, 'face-changed', ['']);
    });
    return { face: await face.read() };
  }
}
