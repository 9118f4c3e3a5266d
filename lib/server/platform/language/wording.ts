import { createTranslator } from 'next-intl';
import { z } from 'zod';
import zodInChinese from 'zod/v4/locales/zh-TW.js';
import type { Fault } from '../../../games/fault';
import { DEFAULT_LOCALE, type Locale } from '../../../protocol/locale';
import { STATUS_BY_CODE, type Issue, type Problem, type Refusal } from '../../../protocol/refusal';
import { MESSAGES, type Messages } from './messages';

const MAX_CAUSE_LENGTH = 400;

type Translate = ReturnType<typeof createTranslator<Messages>>;
export type MessageKey = Parameters<Translate>[0];

const translatorOf = (locale: Locale): Translate => createTranslator({ locale, messages: MESSAGES[locale] });

export const TRANSLATORS: Record<Locale, Translate> = {
  en: translatorOf('en'),
  'zh-TW': translatorOf('zh-TW'),
};

/** zod words its own issues, and has done so in English by now. */
const REWORDERS: Partial<Record<Locale, z.core.$ZodErrorMap>> = { 'zh-TW': zodInChinese().localeError };

function isFault(message: string): message is Fault {
  return Object.hasOwn(MESSAGES.en.faults, message);
}

function messageOf(issue: Issue, locale: Locale): string {
  const { message, params, minimum, maximum } = issue as Issue &
    Partial<Record<'minimum' | 'maximum', number>> & { params?: object };
  if (isFault(message))
    return TRANSLATORS[locale](`faults.${message}`, {
      minimum: minimum ?? 0,
      maximum: maximum ?? 0,
      ...params,
    });
  const reworded = REWORDERS[locale]?.(issue as z.core.$ZodRawIssue);
  return typeof reworded === 'string' ? reworded : message;
}

function causeOf(issues: Issue[], locale: Locale): string {
  const t = TRANSLATORS[locale];
  const causes = issues.map((issue) => {
    const [field, message] = [z.core.toDotPath(issue.path), messageOf(issue, locale)];
    return field === '' ? message : t('causes.ofField', { field, message });
  });
  return causes.join(t('causes.separator')).slice(0, MAX_CAUSE_LENGTH);
}

/** Without a locale it is English, as the classic APIs and the operator's commands are. */
export function problemOf(
  { code, values, broken, issues }: Refusal,
  locale: Locale = DEFAULT_LOCALE,
): Problem {
  const t = TRANSLATORS[locale];
  const status = STATUS_BY_CODE[code];
  if (!broken) {
    return {
      status,
      code,
      detail: t(`errors.${code}`, issues ? { cause: causeOf(issues, locale) } : values),
    };
  }
  const detail = t(`games.${broken.game}.rules.${broken.rule}` as MessageKey, values);
  return { status, code, detail, rule: broken.rule };
}
