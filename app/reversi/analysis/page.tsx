import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { AnalysisScreen } from '@/components/games/reversi/coach/analysis-screen';
import { titled } from '@/lib/server/api/pages/pages';

export const generateMetadata = titled('coach.analysisTitle');

function AnalysisPage(): ReactNode {
  return <AnalysisScreen />;
}

export default withMessages('/reversi/analysis', AnalysisPage);
