import fs from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';

const CHUNKS = '.next/static/chunks';

/** Compresses each script and style sheet once and as well as can be, instead of quickly for each request. next.config.mjs serves them. */
export function compressChunks(): void {
  for (const name of fs.readdirSync(CHUNKS).filter((each) => /\.(?:js|css)$/.test(each))) {
    const file = path.join(CHUNKS, name);
    fs.writeFileSync(`${file}.br`, brotliCompressSync(fs.readFileSync(file)));
  }
}
