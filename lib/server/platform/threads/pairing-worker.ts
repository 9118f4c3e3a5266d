import blossom from 'edmonds-blossom-fixed';
import { pairSwiss, type Round, type SwissPlayer } from '../../../tournament/swiss-pairing';

export default function pairRound(field: readonly SwissPlayer[]): Round | null {
  return pairSwiss(field, (edges) => blossom(edges, true));
}
