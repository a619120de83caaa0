import type { ReactNode } from 'react';
import type { Role, User } from '../../contract/auth.ts';
import { INVITATION_DAYS, type InvitedUser, newUserSchema } from '../../contract/users.ts';
import { refreshDashboard } from '../analytics/use-dashboard.ts';
import { api, refresh } from '../api/index.ts';
import { FormDialog } from '../components/FormDialog.tsx';
import { Button, Dialog, DialogActions, Field, Input, Select } from '../components/index.ts';
import { useForm } from '../components/use-form.ts';
import { CopyButton } from '../sending/CopyButton.tsx';

export function InviteDialog({
  onInvited,
  onClose,
}: {
  onInvited(user: InvitedUser): void;
  onClose(): void;
}): ReactNode {
  const form = useForm(newUserSchema, async (body) => {
    onInvited(await api('POST /api/admin/users', { body }));
    refreshDashboard();
  });

  return (
    <FormDialog
      form={form}
      title="Invite a colleague"
      description="You get a link to pass on. With it they choose their own password and security key."
      submitLabel="Create link"
      onClose={onClose}
    >
      <Field label="Name" error={form.errors.name}>
        <Input name="name" autoComplete="off" />
      </Field>
      <Field label="Email" error={form.errors.email}>
        <Input name="email" type="email" autoComplete="off" />
      </Field>
      <RoleField initial="editor" />
    </FormDialog>
  );
}

export function EditDialog({ user, onClose }: { user: User; onClose(): void }): ReactNode {
  const form = useForm(newUserSchema.omit({ email: true }), async (body) => {
    await api('PUT /api/admin/users/:id', { params: { id: user.id }, body });
    refresh('/api/admin/dashboard', '/api/admin/account');
    onClose();
  });

  return (
    <FormDialog
      form={form}
      title="Edit user"
      description={user.email}
      submitLabel="Save"
      onClose={onClose}
    >
      <Field label="Name" error={form.errors.name}>
        <Input name="name" autoComplete="off" defaultValue={user.name} />
      </Field>
      <RoleField initial={user.role} />
    </FormDialog>
  );
}

function RoleField({ initial }: { initial: Role }): ReactNode {
  return (
    <Field
      label="Role"
      hint="An editor writes, triages and publishes. An administrator also has the users, the settings and the security log."
    >
      <Select name="role" defaultValue={initial}>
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
