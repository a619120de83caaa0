import { useStore } from '@nanostores/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { blocksOfKind } from '../../../document/blocks/block.ts';
import { shownTitle } from '../../../lib/bidi.ts';
import { counted } from '../../../lib/text.ts';
import { readTimeOf } from '../state/form.ts';
import { editor } from '../this-tab.ts';

/** Takes the focus, so that a screen reader says where the button has led. */
export function Opening({ children }: { children: ReactNode }): ReactNode {
  const { form } = useStore(editor.$state);
  const [stories, briefs] = [
    blocksOfKind('story', form.blocks),
    blocksOfKind('brief', form.blocks),
  ];
  const facts = [
    Number(form.issueNumber) > 0 && `Issue #${form.issueNumber}`,
    stories.length > 0 && counted(stories.length, 'story', 'stories'),
    briefs.length > 0 && counted(briefs.length, 'brief'),
    `${readTimeOf(form)} min read`,
  ];

  return (
    <header className="pb-6">
      <h3
        ref={focus}
        tabIndex={-1}
        className="font-bold text-2xl tracking-tight outline-none sm:text-3xl"
      >
        {children}
      </h3>
      <p className="mt-2 font-bold font-serif text-lg/snug sm:mt-4 sm:text-xl wrap-anywhere">
        {shownTitle(form.title)}
      </p>
      <p className="mt-1 text-muted">{facts.filter(Boolean).join(' · ')}</p>
    </header>
  );
}

function focus(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
  if (heading) scrollTo(0, 0);
}

interface StepProps {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}

export function Step({ icon: Icon, title, children }: StepProps): ReactNode {
  return (
    <section className="publishing-step">
      <h4 className="flex h-7 items-center gap-2 font-semibold">
        <Icon className="size-4 text-muted" />
        {title}
      </h4>
      <div className="min-w-0 space-y-4">{children}</div>
    </section>
  );
}
