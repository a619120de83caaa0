import type { ReactNode } from 'react';
import type { User } from '../../contract/auth.ts';
import { INVITATION_DAYS, type InvitedUser, newUserSchema } from '../../contract/users.ts';
import { refreshDashboard } from '../analytics/use-dashboard.ts';
import { api, refresh } from '../api/index.ts';
import { FormDialog } from '../components/FormDialog.tsx';
import { type BoundField, useForm } from '../components/form.ts';
import { Button, Dialog, DialogActions, Field, Input, Select } from '../components/index.ts';
import { CopyButton } from '../sending/CopyButton.tsx';

export function InviteDialog({
  onInvited,
  onClose,
}: {
  onInvited(user: InvitedUser): void;
  onClose(): void;
}): ReactNode {
  const form = useForm(
    newUserSchema,
    async (body) => {
      onInvited(await api('POST /api/admin/users', { body }));
      refreshDashboard();
    },
    { initial: { role: 'editor' } },
  );

  return (
    <FormDialog
      form={form}
      title="Invite a colleague"
      description="You get a link to pass on. With it they choose their own password and security key."
      submitLabel="Create link"
      onClose={onClose}
    >
      <Field label="Name" {...form.field('name')}>
        <Input autoComplete="off" />
      </Field>
      <Field label="Email" {...form.field('email')}>
        <Input type="email" autoComplete="off" />
      </Field>
      <RoleField {...form.field('role')} />
    </FormDialog>
  );
}

export function EditDialog({ user, onClose }: { user: User; onClose(): void }): ReactNode {
  const form = useForm(
    newUserSchema.omit({ email: true }),
    async (_, changes) => {
      await api('PUT /api/admin/users/:id', { params: { id: user.id }, body: changes });
      refresh('/api/admin/dashboard', '/api/admin/account');
      onClose();
    },
    { initial: { name: user.name, role: user.role } },
  );

  return (
    <FormDialog
      form={form}
      title="Edit user"
      description={user.email}
      submitLabel="Save"
      onClose={onClose}
    >
      <Field label="Name" {...form.field('name')}>
        <Input autoComplete="off" />
      </Field>
      <RoleField {...form.field('role')} />
    </FormDialog>
  );
}

function RoleField(field: BoundField): ReactNode {
  return (
    <Field
      {...field}
      label="Role"
      hint="An editor writes, triages and publishes. An administrator also has the users, the settings and the security log."
    >
      <Select>
        <option value="editor">Editor</option>
        <option value="admin">Administrator</option>
      </Select>
    </Field>
  );
}

export function LinkDialog({ user, onClose }: { user: InvitedUser; onClose(): void }): ReactNode {
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`The link for ${user.name}`}
      description="Pass it on privately: no mail is sent, and whoever opens it first gets the login."
    >
      <Field
        label="Invitation link"
        hint={`It works once, within ${INVITATION_DAYS} days, and is not shown again.`}
      >
        <Input
          readOnly
          value={user.inviteUrl}
          className="font-mono"
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </Field>
      <DialogActions>
        <Button onClick={onClose}>Done</Button>
        <CopyButton variant="primary" what="link" text={user.inviteUrl} />
      </DialogActions>
    </Dialog>
  );
}
