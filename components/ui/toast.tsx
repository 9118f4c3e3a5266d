import { createContext, use, useEffect, useState, type ReactNode } from 'react';

const SHOWN_MS = 5000;

export const ToastContext = createContext<(text: string) => void>(() => undefined);

/** A text that goes away by itself, and the function that shows one. */
export function usePassingText(): [string | undefined, (text: string) => void] {
  // An object, so that the same text twice starts the timer again.
  const [shown, setShown] = useState<{ text: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setShown(undefined), SHOWN_MS);
    return (): void => clearTimeout(timer);
  }, [shown]);
  return [shown?.text, (text): void => setShown({ text })];
}

/** A message lies over the header, where it hides nothing of a game. */
export function ToastProvider({ children }: { children: ReactNode }): ReactNode {
  const [toast, show] = usePassingText();
  return (
    <ToastContext value={show}>
      {children}
      <div
        role="alert"
        className="pointer-events-none fixed inset-x-2 top-1 z-30 flex justify-center wide:not-tall:left-1/2 wide:not-tall:justify-end"
      >
        {toast && (
          <p className="rounded-xl bg-ink px-4 py-2.5 text-sm leading-tight font-medium wrap-anywhere text-page shadow-xl sm:text-base">
            {toast}
          </p>
        )}
      </div>
    </ToastContext>
  );
}

export function useToast(): (text: string) => void {
  return use(ToastContext);
}
