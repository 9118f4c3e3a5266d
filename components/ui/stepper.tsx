import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from './button';
import { usePageKeys } from './use-page-keys';

const STEPS = [
  { name: 'first', key: 'Home', Icon: ChevronFirst, by: -Infinity },
  { name: 'previous', key: 'ArrowLeft', Icon: ChevronLeft, by: -1 },
  { name: 'next', key: 'ArrowRight', Icon: ChevronRight, by: 1 },
  { name: 'last', key: 'End', Icon: ChevronLast, by: Infinity },
] as const;

interface Props {
  /** From 0 to `last`. */
  step: number;
  last: number;
  onStep: (step: number) => void;
}

/** Buttons and keys that step through a game. A focused field or board still gets those keys first. */
export function Stepper({ step, last, onStep }: Props): ReactNode {
  const t = useTranslations('stepper');
  const reach = (by: number): number => Math.max(0, Math.min(last, step + by));

  usePageKeys((event) => {
    const found = STEPS.find(({ key }) => key === event.key);
    if (!found) return;
    event.preventDefault();
    onStep(reach(found.by));
  });

  return (
    <div className="grid grid-cols-4 gap-1.5">
      {STEPS.map(({ name, Icon, by }) => (
        <Button
          key={name}
          tone="quiet"
          aria-label={t(name)}
          aria-disabled={reach(by) === step}
          className="px-0! aria-disabled:opacity-50"
          onClick={() => onStep(reach(by))}
        >
          <Icon className="size-5" />
        </Button>
      ))}
    </div>
  );
}
