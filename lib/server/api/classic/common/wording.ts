import { createTranslator } from 'next-intl';
import messages from '../../../../../messages/classic/en.json';

/** These sentences are part of the protocols, which clients compare to the byte, so they have one language. */
export const classicText = createTranslator({ locale: 'en', messages });
