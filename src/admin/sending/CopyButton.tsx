import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../api/index.ts';
import { Button, type ButtonProps, toast } from '../components/index.ts';
import { copy } from './clipboard.ts';

/** `what` names the text: "Copy link", and then "Copied the link". */
export function CopyButton({
  what,
  text,
  ...rest
}: ButtonProps & { what: string; text: string }): ReactNode {
  const copying = useAction(async () => {
    await copy({ 'text/plain': text });
    toast({ title: `Copied the ${what}` });
  }, 'Failed to copy');

  return (
    <Button icon={Copy} onClick={() => copying.run()} {...rest}>
      Copy {what}
    </Button>
  );
}
