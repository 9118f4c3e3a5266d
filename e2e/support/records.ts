import { readRecords } from '../../lib/games/reversi/records/read';

export const recordsIn = (text: string) => [...readRecords(text)];
