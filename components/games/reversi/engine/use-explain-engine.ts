import { useTranslations } from 'next-intl';
import type { Problem } from '@/lib/protocol/refusal';
import { useExplain } from '../../../session/use-explain';

/** Says why the engine gave no answer: the guard's refusal, or else that it could not be loaded. */
export function useExplainEngine(): (problem: Problem | null) => string {
  const t = useTranslations('connection');
  const explain = useExplain();
  return (problem) => (problem ? explain(problem) : t('engineMissing'));
}
