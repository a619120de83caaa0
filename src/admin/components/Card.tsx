import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes.ts';

interface HeadingProps {
  title: ReactNode;
  description?: ReactNode;
  /** Buttons at the end of the title's row. */
  actions?: ReactNode;
}

type CardProps = Partial<HeadingProps> & Omit<ComponentProps<'div'>, 'title'>;

/** A padded surface. Its title is an h3, under the tab's PageHeader. */
export function Card({
  title,
  description,
  actions,
  className,
  children,
  ...rest
}: CardProps): ReactNode {
  return (
    <div className={classes('card', className)} {...rest}>
      {title && (
        <HeadingRow description={description} actions={actions} className="not-last:mb-4">
          <h3 className="font-semibold">{title}</h3>
        </HeadingRow>
      )}
      {children}
    </div>
  );
}

/** A part of a tab, without a box: an h3 over a hairline. */
export function Section({
  title,
  description,
  actions,
  className,
  children,
  ...rest
}: HeadingProps & Omit<ComponentProps<'section'>, 'title'>): ReactNode {
  return (
    <section className={classes('min-w-0', className)} {...rest}>
      <HeadingRow actions={actions} className="mb-3 min-h-10 border-b pb-1.5">
        <h3 className="font-semibold text-base tracking-tight">{title}</h3>
      </HeadingRow>
      {description && <p className="mb-4 max-w-prose text-muted text-small">{description}</p>}
      {children}
    </section>
  );
}

/** The h2 that a tab starts with. */
export function PageHeader({ title, description, actions }: HeadingProps): ReactNode {
  return (
    <div className="mb-5 flex flex-wrap items-start justify-between gap-3 lg:mb-8">
      <div className="min-w-0 wrap-anywhere sm:flex-1 sm:basis-64">
        <h2 className="font-semibold text-xl tracking-tight max-sm:py-0.5 sm:text-2xl/9">
          {title}
        </h2>
        {description && <p className="text-muted max-sm:text-small">{description}</p>}
      </div>
      {actions && <div className="page-actions flex flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}

function HeadingRow({
  description,
  actions,
  className,
  children,
}: Omit<HeadingProps, 'title'> & { className: string; children: ReactNode }): ReactNode {
  return (
    <div className={classes('flex flex-wrap items-center justify-between gap-3', className)}>
      <div className="min-w-0 flex-1 basis-32 wrap-anywhere">
        {children}
        {description && <p className="mt-0.5 text-muted">{description}</p>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}
