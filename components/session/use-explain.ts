import { useTranslations } from 'next-intl';
import { isUnknownCaller } from '@/lib/client/api';
import type { Problem } from '@/lib/protocol/refusal';

/** The API's name for a field, which no form shows. */
const FIELD_PREFIX = /^[\w.]+[:：] ?/;

/** Says why a request failed, to a person. With no problem, the server was not reached. */
export function useExplain(): (problem: Problem | null) => string {
  const t = useTranslations('connection');
  return (problem) => {
    if (!problem) return t('unreachable');
    if (isUnknownCaller(problem)) return t('signedOut');
    if (problem.code === 'wrong-n') return t('movedOn');
    return problem.code === 'invalid-request' ? problem.detail.replace(FIELD_PREFIX, '') : problem.detail;
  };
}
