/** Makes the pictures of a logo from an uploaded file. The work is done in Node's pool of threads. */
import sharp from 'sharp';
import { LOGO_SIDES, MAX_LOGO_MEGAPIXELS, MIN_LOGO_SIDE } from '../../../protocol/limits';
import { PAGE_COLORS } from '../../../protocol/page-colors';
import { ok, refuse, type Result } from '../../../protocol/refusal';

export interface Picture {
  size: string;
  png: Uint8Array<ArrayBuffer>;
}

// No other decoder ever sees a file, whatever it claims to be. An SVG could hold scripts, or name other files.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['VipsForeignLoadPngBuffer', 'VipsForeignLoadJpegBuffer', 'VipsForeignLoadWebpBuffer'],
});
sharp.cache(false);
sharp.concurrency(1);

const CLEAR = '#0000';
/** Systems cut these to a shape of their own, so they are filled, with this share of a side spare at each edge. */
const MARGINS: Partial<Record<string, number>> = { apple: 0.08, maskable: 0.2 };

async function draw(square: Buffer, size: string, side: number): Promise<Picture> {
  const margin = Math.round(side * (MARGINS[size] ?? 0));
  const picture = sharp(square).resize(side - 2 * margin);
  const background = PAGE_COLORS.light;
  if (margin > 0)
    picture
      .flatten({ background })
      .extend({ top: margin, bottom: margin, left: margin, right: margin, background });
  return { size, png: new Uint8Array(await picture.png({ palette: true, effort: 1 }).toBuffer()) };
}

/** Only the pixels are kept, and so no photo's place or time. */
export async function drawLogo(file: Uint8Array): Promise<Result<Picture[]>> {
  let square: Buffer;
  try {
    const picture = sharp(file, { autoOrient: true, limitInputPixels: false });
    const { width, height } = await picture.metadata();
    if (Math.min(width, height) < MIN_LOGO_SIDE || width * height > MAX_LOGO_MEGAPIXELS * 1e6)
      return refuse('picture-size', { width, height, least: MIN_LOGO_SIDE, most: MAX_LOGO_MEGAPIXELS });
    const side = LOGO_SIDES[512];
    square = await picture.resize(side, side, { fit: 'contain', background: CLEAR }).png().toBuffer();
  } catch {
    return refuse('not-a-picture');
  }
  const pictures: Picture[] = [];
  for (const [size, side] of Object.entries(LOGO_SIDES)) pictures.push(await draw(square, size, side));
  return ok(pictures);
}
