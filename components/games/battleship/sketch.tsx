import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Waters, type WatersProps } from './waters';

/** The middle of a sea, for a picture. */
export function Sketch({ className, ...waters }: WatersProps & { className: string }): ReactNode {
  return (
    <div aria-hidden className="relative size-full overflow-hidden bg-(image:--sea)">
      <div
        className={clsx(
          '@container absolute top-1/2 left-1/2 aspect-square -translate-1/2 bg-size-[10%_10%]',
          'bg-[linear-gradient(#bee4ff3d_1px,transparent_0),linear-gradient(90deg,#bee4ff3d_1px,transparent_0)]',
          className,
        )}
      >
        <Waters {...waters} />
      </div>
    </div>
  );
}
