import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { renderSVG } from 'uqr';
import * as z from 'zod';
import type { FullProof, SecondFactorSetup } from '../../contract/account.ts';
import { api } from '../api/index.ts';
import { FormDialog } from '../components/FormDialog.tsx';
import { useForm } from '../components/form.ts';
import {
  Button,
  confirm,
  Dialog,
  DialogActions,
  Field,
  Input,
  toast,
} from '../components/index.ts';
import { saveFile } from '../components/save-file.ts';
import { CodeField } from '../login/CodeField.tsx';
import { CopyButton } from '../sending/CopyButton.tsx';
import { currentSecretsSchema } from './credentials-form-schema.ts';
import { refreshSecurity } from './refresh-security.ts';

const TASKS = {
  setUp: {
    title: 'Set up a second factor',
    description: 'First show that it is you.',
    submitLabel: 'Continue',
  },
  renew: {
    title: 'New recovery codes',
    description: 'The ones that you have now stop working.',
    submitLabel: 'Make new codes',
  },
  turnOff: {
    title: 'Turn off the second factor',
    description: 'Your password and security key will be enough to log in.',
    submitLabel: 'Turn off',
  },
};

export type Task = keyof typeof TASKS;

const codeSchema = z.object({ code: z.string().trim().min(1, 'Code required') });

interface Props {
  task: Task;
  needsCode: boolean;
  onClose(): void;
}

export function SecondFactorDialog({ task, needsCode, onClose }: Props): ReactNode {
  const [setup, setSetup] = useState<SecondFactorSetup>();
  const [codes, setCodes] = useState<string[]>();

  async function proceed({ code, ...secrets }: FullProof): Promise<void> {
    const body = { ...secrets, code };

    if (task === 'setUp') {
      setSetup(await api('POST /api/admin/account/second-factor', { body: secrets }));
    } else if (task === 'renew') {
      setCodes((await api('POST /api/admin/account/recovery-codes', { body })).recoveryCodes);
    } else {
      await api('POST /api/admin/account/second-factor/off', { body });
      toast({ title: 'Second factor turned off' });
      onClose();
    }
  }

  const schema = currentSecretsSchema.extend({
    code: needsCode ? codeSchema.shape.code : z.string().default(''),
  });
  const form = useForm(schema, (proof) => proceed(proof).finally(refreshSecurity));

  if (codes) return <RecoveryCodes codes={codes} onClose={onClose} />;
  if (setup) return <Scan {...setup} onConfirmed={setCodes} onClose={onClose} />;

  return (
    <FormDialog form={form} {...TASKS[task]} onClose={onClose}>
      <Field label="Password" {...form.field('currentPassword')}>
        <Input type="password" autoComplete="current-password" />
      </Field>
      <Field label="Security Key" {...form.field('currentSecretKey')}>
        <Input type="password" autoComplete="off" />
      </Field>
      {needsCode && <CodeField {...form.field('code')} />}
    </FormDialog>
  );
}

interface ScanProps extends SecondFactorSetup {
  onConfirmed(recoveryCodes: string[]): void;
  onClose(): void;
}

function Scan({ secret, uri, onConfirmed, onClose }: ScanProps): ReactNode {
  const form = useForm(codeSchema, async (body) => {
    onConfirmed((await api('PUT /api/admin/account/second-factor', { body })).recoveryCodes);
    refreshSecurity();
  });

  return (
    <FormDialog
      form={form}
      title="Scan this with your authenticator app"
      description="Then type the code that it shows. Your other sessions will end."
      submitLabel="Turn on"
      onClose={onClose}
    >
      <img
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 4 }))}`}
        alt="QR code of the setup key"
        className="mx-auto size-52 rounded-lg"
      />
      <p className="text-center text-muted">
        Or type this setup key into the app:
        <code className="mt-1 block select-all text-balance font-mono text-ink">
          {secret.replace(/(.{4})(?=.)/g, '$1 ')}
        </code>
      </p>
      <Field label="Code from the app" {...form.field('code')}>
        <Input inputMode="numeric" autoComplete="one-time-code" className="font-mono" />
      </Field>
    </FormDialog>
  );
}

function RecoveryCodes({ codes, onClose }: { codes: string[]; onClose(): void }): ReactNode {
  const text = `${codes.join('\n')}\n`;

  async function askToClose(): Promise<void> {
    const agreed = await confirm({
      title: 'Close without saving the codes?',
      description: 'They are not shown again, and without them a lost phone locks you out.',
      confirmLabel: 'Close anyway',
      danger: true,
    });
    if (agreed) onClose();
  }

  return (
    <Dialog
      open
      onOpenChange={askToClose}
      title="Save your recovery codes"
      description="Each stands in for the app once. Keep them apart from your phone: they are not shown again."
    >
      <ul
        aria-label="Recovery codes"
        className="grid gap-1.5 rounded-lg bg-sunken p-4 text-center font-mono sm:grid-cols-2"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <DialogActions>
        <CopyButton what="codes" text={text} />
        <Button icon={Download} onClick={() => saveFile('recovery-codes.txt', new Blob([text]))}>
          Download
        </Button>
        <Button variant="primary" onClick={onClose}>
          I have saved them
        </Button>
      </DialogActions>
    </Dialog>
  );
}
