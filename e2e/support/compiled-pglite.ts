import fs from 'node:fs';

/** While one copy of a module lives, V8 compiles it for no other thread. That halves the cost of opening a database. */
export const compiled = await WebAssembly.compile(
  fs.readFileSync('node_modules/@electric-sql/pglite/dist/pglite.wasm'),
);
