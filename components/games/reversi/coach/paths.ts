export const ANALYSIS_PATH = '/reversi/analysis';

export function reviewPath(matchId: string): string {
  return `/reversi/review/${matchId}`;
}

export function addressOf(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams(query).toString()}`.replace(/\?$/, '');
}
