import { Switch as RadixSwitch } from 'radix-ui';
import { type ComponentProps, createContext, type ReactNode, use, useId } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { classes } from './classes.ts';

const ControlAttributes = createContext<
  Partial<UseFormRegisterReturn> & {
    id?: string;
    'aria-describedby'?: string;
    'aria-invalid'?: boolean;
  }
>({});

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  /** With `error`, it comes from `form.field(name)`. */
  binding?: UseFormRegisterReturn;
  /** The control's id. Give it here, not to the control, so that the label follows. */
  id?: string;
  className?: string;
  children: ReactNode;
}

/** Ties a label, a hint and an error to the Input, Textarea or Select inside it. */
export function Field({
  label,
  hint,
  error,
  binding,
  id,
  className,
  children,
}: FieldProps): ReactNode {
  const generatedId = useId();
  const controlId = id ?? generatedId;
  const noteId = `${controlId}-note`;
  const note = error || hint;

  return (
    <div className={classes('min-w-0', className)}>
      <label htmlFor={controlId} className="mb-1.5 block font-medium text-small">
        {label}
      </label>
      <ControlAttributes
        value={{
          ...binding,
          id: controlId,
          'aria-describedby': note ? noteId : undefined,
          'aria-invalid': error ? true : undefined,
        }}
      >
        {children}
      </ControlAttributes>
      {note && (
        <div
          id={noteId}
          className={classes('mt-1.5 text-xs', error ? 'text-danger' : 'text-muted')}
        >
          {note}
        </div>
      )}
    </div>
  );
}

export function Input({ className, ...rest }: ComponentProps<'input'>): ReactNode {
  return <input {...use(ControlAttributes)} className={classes('control', className)} {...rest} />;
}

export function Textarea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea {...use(ControlAttributes)} className={classes('control', className)} {...rest} />
  );
}

/** The browser's own, which is the best one on a phone. Its children are `option`s. */
export function Select({ className, ...rest }: ComponentProps<'select'>): ReactNode {
  return <select {...use(ControlAttributes)} className={classes('control', className)} {...rest} />;
}

type Labelled<Props> = Props & { label: ReactNode };

export function Checkbox({
  label,
  className,
  ...rest
}: Labelled<ComponentProps<'input'>>): ReactNode {
  return (
    <label className={classes('inline-flex min-h-6 items-center gap-2', className)}>
      <input type="checkbox" className="size-4 shrink-0 accent-accent" {...rest} />
      {label}
    </label>
  );
}

export function Switch({
  label,
  className,
  ...rest
}: Labelled<RadixSwitch.SwitchProps>): ReactNode {
  const id = useId();

  return (
    <div className={classes('flex items-center gap-2.5', className)}>
      <RadixSwitch.Root
        id={id}
        className="h-6 w-10 shrink-0 rounded-full bg-line-strong p-0.5 transition-colors data-[state=checked]:bg-accent"
        {...rest}
      >
        <RadixSwitch.Thumb className="block size-5 rounded-full bg-surface transition-transform data-[state=checked]:translate-x-4" />
      </RadixSwitch.Root>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
    </div>
  );
}
