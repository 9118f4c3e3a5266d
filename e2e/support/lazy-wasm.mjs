/**
 * V8 soon optimises PGlite's WebAssembly, which pays in a server that runs for days but is half the cost of one that
 * lives for seconds. Importing this puts it off, in this process and in every Node process that it starts.
 */
import { setFlagsFromString } from 'node:v8';

setFlagsFromString('--wasm-tiering-budget=200000000');

const preload = `--import=${import.meta.url}`;
const options = process.env.NODE_OPTIONS ?? '';
if (!options.includes(preload)) process.env.NODE_OPTIONS = `${options} ${preload}`;
