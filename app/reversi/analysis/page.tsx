import type { ReactNode } from 'react';
import { AnalysisScreen } from '@/components/games/reversi/coach/analysis-screen';
import { titled } from '@/lib/server/api/pages/pages';

export const generateMetadata = titled('coach.analysisTitle');

export default function AnalysisPage(): ReactNode {
  return <AnalysisScreen />;
}
