import { clsx } from 'clsx';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';

/** A tap that comes this soon was aimed at what lay there before. */
const AIMING_MS = 500;

interface Props {
  title: string;
  text: ReactNode;
  /** The buttons. */
  children: ReactNode;
}

/**
 * It may come in the middle of a move, so a key or a tap meant for the board must not answer it. It has no backdrop,
 * and takes the focus on itself and not on a button. It is a modal dialog only over another, which would make it inert.
 */
export function SearchBanner({ title, text, children }: Props): ReactNode {
  const [titleId, textId] = [useId(), useId()];
  const banner = useRef<HTMLDialogElement>(null);
  const [isNew, setIsNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setIsNew(false), AIMING_MS);
    return (): void => clearTimeout(timer);
  }, []);

  useEffect(() => {
    const before = document.activeElement;
    if (document.querySelector('dialog:modal')) banner.current?.showModal();
    else banner.current?.show();
    banner.current?.focus({ preventScroll: true });
    return (): void => {
      if (before instanceof HTMLElement && document.activeElement === document.body)
        before.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={banner}
      role="alertdialog"
      tabIndex={-1}
      closedby="none"
      // Safari knows no `closedby`.
      onCancel={(event) => event.preventDefault()}
      aria-labelledby={titleId}
      aria-describedby={textId}
      className="fixed inset-x-2 top-1 bottom-auto z-20 mx-auto w-auto max-w-xl flex-wrap items-center gap-x-3 gap-y-2 rounded-2xl border-2 border-brass bg-card px-3 py-2 text-ink shadow-2xl outline-none [[open]]:flex"
    >
      <div className="min-w-0 grow basis-40 leading-tight">
        <h2 id={titleId} className="font-semibold">
          {title}
        </h2>
        <p id={textId} className="text-sm text-muted">
          {text}
        </p>
      </div>
      <div className={clsx('ml-auto flex gap-1.5 *:px-3', isNew && 'pointer-events-none')}>{children}</div>
    </dialog>
  );
}
