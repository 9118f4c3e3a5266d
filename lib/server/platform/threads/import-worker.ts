import { move } from 'piscina';
import { importFile } from './import-file';

/** Piscina transfers a result in place of copying it, but only one that is the bytes themselves. */
export default function work(file: Uint8Array): unknown {
  const read = importFile(file);
  return read.ok ? move(read.value) : read;
}
