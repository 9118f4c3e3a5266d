/**
 * V8 soon optimises warm code, PGlite's WebAssembly above all. That pays in a server that runs for days, and costs more
 * than it saves in a process that lives for seconds. Importing this has V8 wait until code is hot, in this process and
 * in every Node process that it starts.
 */
import { setFlagsFromString } from 'node:v8';

setFlagsFromString('--wasm-tiering-budget=2000000000');
setFlagsFromString('--wasm-lazy-validation');
// Later versions of V8 do not know this flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1500000');

const preload = `--import=${import.meta.url}`;
const options = process.env.NODE_OPTIONS ?? '';
if (!options.includes(preload)) process.env.NODE_OPTIONS = `${options} ${preload}`;
