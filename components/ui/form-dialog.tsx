import { useTranslations } from 'next-intl';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button, type Tone } from './button';
import { ToastContext, usePassingText } from './toast';

interface Props {
  title: string;
  /** Without it there is nothing to send, and the one button closes. */
  submit?: string;
  dismiss?: string;
  tone?: Tone;
  error?: string | null;
  isBusy?: boolean;
  onSubmit?: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A modal form, open for as long as it is mounted. On a phone it is a sheet at the bottom, within a thumb's reach. */
export function FormDialog({
  title,
  submit,
  dismiss,
  tone,
  error,
  isBusy,
  onSubmit,
  onClose,
  children,
}: Props): ReactNode {
  const t = useTranslations('site');
  const dialog = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);
  const titleId = useId();
  // The dialog shows its own messages, because the page's toasts are behind it, where screen readers skip them too.
  const [complaint, complain] = usePassingText();
  const alert = error ?? complaint;
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The browser gives the focus back when a dialog is closed, but not when it is removed.
    return (): void => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    // The backdrop's colour is written out, because it inherits no variable before Safari 17.4.
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      // A click that begins on the backdrop closes it. Safari has no `closedby` to do this.
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget && pressed.current === target) currentTarget.close();
      }}
      className="mx-auto mt-auto mb-0 max-h-[94dvh] w-full max-w-md scroll-pb-20 rounded-t-3xl border border-line bg-card text-ink shadow-2xl backdrop:bg-[#0000008c] sm:my-auto sm:rounded-3xl"
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <div className="space-y-4 px-5 pt-5 not-tall:space-y-2.5 not-tall:pt-3">
          <h2 id={titleId} className="font-display text-2xl font-semibold">
            {title}
          </h2>
          <ToastContext value={complain}>{children}</ToastContext>
        </div>
        <div className="sticky bottom-0 grid grid-cols-2 gap-2 bg-card px-5 py-4 not-tall:py-2.5">
          {alert && (
            <p role="alert" className="col-span-2 font-medium wrap-anywhere text-danger">
              {alert}
            </p>
          )}
          <Button tone="quiet" className="last:col-span-2" onClick={() => dialog.current?.close()}>
            {dismiss ?? t(submit === undefined ? 'close' : 'cancel')}
          </Button>
          {submit !== undefined && (
            <Button type="submit" tone={tone} isBusy={isBusy}>
              {submit}
            </Button>
          )}
        </div>
      </form>
    </dialog>
  );
}
