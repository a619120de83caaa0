import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { classes } from './classes.ts';

interface DialogProps {
  open: boolean;
  onOpenChange(open: boolean): void;
  title: ReactNode;
  description?: ReactNode;
  wide?: boolean;
  /** An alert dialog interrupts with a question. */
  role?: 'dialog' | 'alertdialog';
  children: ReactNode;
}

export function Dialog({
  open,
  onOpenChange,
  title,
  description,
  wide = false,
  role = 'dialog',
  children,
}: DialogProps): ReactNode {
  const focusReturn = useFocusReturn();

  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 grid grid-cols-1 items-start justify-items-center overflow-y-auto bg-black/40 p-4 sm:pt-[12vh]">
          <Radix.Content
            role={role}
            {...(description ? {} : { 'aria-describedby': undefined })}
            {...focusReturn}
            // A stray click must not throw away a half-filled form.
            onInteractOutside={(event) => event.preventDefault()}
            className={classes(
              'card relative w-full rounded-xl shadow-2xl outline-none sm:p-6',
              wide ? 'max-w-4xl' : 'max-w-lg',
            )}
          >
            <Radix.Title className="pr-8 font-semibold text-lg tracking-tight wrap-anywhere">
              {title}
            </Radix.Title>
            {description && (
              <Radix.Description className="mt-1 text-muted wrap-anywhere">
                {description}
              </Radix.Description>
            )}
            <div className="mt-5">{children}</div>
            <Radix.Close
              aria-label="Close"
              className="absolute top-3 right-3 rounded-md p-2 text-muted hover:bg-sunken hover:text-ink sm:top-5 sm:right-5"
            >
              <X className="size-4" />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** Radix gives the focus back only to a trigger of its own. */
export function useFocusReturn(): Pick<
  Radix.DialogContentProps,
  'onOpenAutoFocus' | 'onCloseAutoFocus'
> {
  const opener = useRef<Element>(null);

  return {
    onOpenAutoFocus() {
      opener.current = document.activeElement;
    },
    onCloseAutoFocus(event) {
      event.preventDefault();
      const isUnclaimed = document.activeElement === document.body;
      if (isUnclaimed && opener.current instanceof HTMLElement) opener.current.focus();
    },
  };
}

/** The row of buttons that ends a dialog, the main one last. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="mt-6 flex flex-wrap justify-end gap-2">{children}</div>;
}
