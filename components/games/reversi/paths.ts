export const ANALYSIS_PATH = '/reversi/analysis';

export function reviewPath(matchId: string): string {
  return `/reversi/review/${matchId}`;
}
