import type { ReactNode } from 'react';
import { REGISTER_PATH } from '@/lib/protocol/links';
import { TextLink } from '../ui/text-link';

/** For a message's `<register>` tag. */
export function register(words: ReactNode): ReactNode {
  return <TextLink href={REGISTER_PATH}>{words}</TextLink>;
}
