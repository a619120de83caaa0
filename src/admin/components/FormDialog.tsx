import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog, DialogActions } from './Dialog.tsx';
import type { Submission } from './form.ts';
import { Notice } from './Notice.tsx';

interface FormDialogProps {
  form: Submission;
  title: string;
  description?: ReactNode;
  submitLabel: string;
  onClose(): void;
  /** A further button, which stands apart from Cancel and the main one. */
  aside?: ReactNode;
  /** The fields. */
  children: ReactNode;
}

export function FormDialog({
  form,
  submitLabel,
  onClose,
  aside,
  children,
  ...heading
}: FormDialogProps): ReactNode {
  return (
    <Dialog open onOpenChange={onClose} {...heading}>
      <form {...form.attributes} className="space-y-4">
        {children}
        {form.refusal && <Notice tone="danger">{form.refusal}</Notice>}
        <DialogActions>
          {aside && <div className="mr-auto">{aside}</div>}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" pending={form.pending}>
            {submitLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
