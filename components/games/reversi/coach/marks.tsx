import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Mark } from '../baize';
import styles from './coach.module.css';

export function mark(label: string, kind: string | undefined, content: ReactNode): Mark {
  return {
    label,
    content: (
      <span className={styles.mark} data-kind={kind}>
        {content}
      </span>
    ),
  };
}

/** On an empty cell that has been tried in vain. */
export function missMark(label: string): Mark {
  return mark(label, 'miss', <X className="size-3/5" strokeWidth={3} />);
}
