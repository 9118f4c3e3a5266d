import type { AnalysisReply } from '../../../lib/protocol/games/reversi-analysis';
import type { Credentials } from '../../../lib/protocol/accounts';
import { post } from '../../http';

export type Analyse = (board: string, toMove: string, ms: number) => Promise<AnalysisReply>;

/** A new guest's way to `POST /reversi/analysis`. */
export async function analysisCaller(url: string): Promise<Analyse> {
  const { token } = await post<Credentials>(`${url}/api/v1/guests`, null);
  return (board, toMove, ms) => post(`${url}/api/v1/reversi/analysis`, token, { board, toMove, ms });
}
