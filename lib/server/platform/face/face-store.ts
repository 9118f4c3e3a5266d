import type { Face } from '../../../protocol/site';
import type { Db, Transaction } from '../db/db';
import { TRANSLATORS } from '../language/wording';
import type { Bulletins } from '../peers/bulletins';

/** The table has one row. */
export const FACE_ID = 1;
export const DEFAULT_SITE_NAME = TRANSLATORS.en('site.name');

interface Stored {
  face: Face;
  /** The logo's, by size. */
  pictures: Map<string, Uint8Array<ArrayBuffer>>;
}

/** The site's name, logo and texts. Every page has them, so a node keeps them until a bulletin says that they have changed. */
export class FaceStore {
  private known: Stored | null = null;
  private changes = 0;

  constructor(
    private readonly db: Db,
    bulletins: Bulletins,
  ) {
    bulletins.posted.on('face-changed', () => {
      this.known = null;
      this.changes++;
    });
  }

  /** Inside a transaction, pass that transaction. */
  async read(db: Transaction = this.db): Promise<Face> {
    return (this.known ?? (await this.load(db))).face;
  }

  /** A PNG, if `logo` is the present logo's id. */
  async picture(logo: string, size: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const { face, pictures } = this.known ?? (await this.load(this.db));
    return face.logo === logo ? pictures.get(size) : undefined;
  }

  private async load(db: Transaction): Promise<Stored> {
    const { changes } = this;
    const row = await db.face.findUnique({ where: { id: FACE_ID }, include: { pictures: true } });
    const stored = {
      face: {
        name: row?.name ?? DEFAULT_SITE_NAME,
        logo: row?.logoId ?? null,
        welcome: row?.welcome ?? '',
        announcement: row?.announcement ? { id: row.announcementId, text: row.announcement } : null,
      },
      pictures: new Map(row?.pictures.map(({ size, png }) => [size, png])),
    };
    // A change that came meanwhile may not be in it.
    if (changes === this.changes) this.known = stored;
    return stored;
  }
}
