import { useStore } from '@nanostores/react';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import { $toast } from './toast.ts';

export function Toaster(): ReactNode {
  const shown = useStore($toast);

  return (
    <Toast.Provider duration={5000} swipeDirection="right" swipeThreshold={50}>
      {shown && (
        <Toast.Root
          key={shown.id}
          open={shown.open}
          duration={shown.duration}
          onOpenChange={(open) => $toast.set({ ...shown, open })}
          className={classes(
            'toast card pointer-events-auto flex items-start gap-3 p-4 shadow-lg',
            shown.variant === 'danger' ? 'border-danger' : 'border-line-strong/40',
          )}
        >
          {shown.variant === 'danger' ? (
            <CircleAlert className="mt-0.5 size-4 shrink-0 text-danger" />
          ) : (
            <CircleCheck className="mt-0.5 size-4 shrink-0 text-success" />
          )}
          <div className="max-h-60 min-w-0 flex-1 space-y-0.5 overflow-y-auto wrap-anywhere">
            <Toast.Title className="font-semibold">{shown.title}</Toast.Title>
            {shown.description && <Toast.Description>{shown.description}</Toast.Description>}
            {shown.detail && <p className="text-muted">{shown.detail}</p>}
          </div>
          {shown.action && (
            <Toast.Action altText={shown.action.label} asChild>
              <Button size="small" className="-my-1" onClick={shown.action.onClick}>
                {shown.action.label}
              </Button>
            </Toast.Action>
          )}
          <Toast.Close
            aria-label="Dismiss"
            className="-m-1 rounded p-1.5 text-muted hover:text-ink"
          >
            <X className="size-4" />
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport className="pointer-events-none fixed right-0 bottom-bar z-60 w-full p-4 outline-none md:max-w-105" />
    </Toast.Provider>
  );
}
