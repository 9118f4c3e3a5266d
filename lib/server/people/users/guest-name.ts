import { pick, type Random } from '../../../games/random';
import type { Locale } from '../../../protocol/locale';
import { TRANSLATORS } from '../../platform/language/wording';

/** A name such as "Merry Otter". Each further attempt adds a digit, so a free one turns up quickly. */
export function guestName(attempt: number, random: Random, locale: Locale): string {
  const t = TRANSLATORS[locale];
  const word = (list: 'adjectives' | 'animals'): string => pick(t(`guestName.${list}`).split(' '), random);
  const name = t('guestName.pattern', { adjective: word('adjectives'), animal: word('animals') });
  return attempt === 0 ? name : `${name} ${Math.floor(random() * 10 ** (attempt + 1))}`;
}
