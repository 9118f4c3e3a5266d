import { createTranslator } from 'next-intl';
import messages from '../../messages/en.json';
import { STATUS_BY_CODE, type Problem, type Refusal } from '../protocol/refusal';

export const translate = createTranslator({ locale: 'en', messages });

export type MessageKey = Parameters<typeof translate>[0];

export function problemOf({ code, values, broken }: Refusal): Problem {
  const status = STATUS_BY_CODE[code];
  if (!broken) return { status, code, detail: translate(`errors.${code}`, values) };
  const detail = translate(`games.${broken.game}.rules.${broken.rule}` as MessageKey, values);
  return { status, code, detail, rule: broken.rule };
}
