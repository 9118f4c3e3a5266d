import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { AnalysisScreen } from '@/components/games/reversi/coach/analysis-screen';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('coach'))('analysisTitle') };
}

export default function AnalysisPage(): ReactNode {
  return <AnalysisScreen />;
}
