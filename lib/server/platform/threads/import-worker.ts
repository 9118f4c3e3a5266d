import { move } from 'piscina';
import { importFile, type ImportJob } from './import-file';

/** Piscina transfers a result in place of copying it, but only one that is the bytes themselves. */
export default function work(job: ImportJob): unknown {
  const read = importFile(job);
  return read.ok ? move(read.value) : read;
}
