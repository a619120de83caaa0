import { KeyRound, Pencil, ShieldCheck, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { User } from '../../contract/auth.ts';
import type { InvitedUser } from '../../contract/users.ts';
import { truncate } from '../../lib/text.ts';
import { refreshDashboard } from '../analytics/use-dashboard.ts';
import { api, showLogin, useAccount, useAction } from '../api/index.ts';
import { Badge, confirm, IconButton, Time, toast } from '../components/index.ts';
import { EditDialog } from './dialogs.tsx';

export function UserRow({
  user,
  onInvited,
}: {
  user: User;
  onInvited(user: InvitedUser): void;
}): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const isMe = useAccount().data?.id === user.id;
  const hasJoined = user.invitationExpiresAt === null;
  const params = { id: user.id };

  const inviteAgain = useAction(async () => {
    const question = {
      title: `Reset the login of ${user.name}?`,
      description:
        'Their password, security key and second factor stop working, and their sessions end. You get a link with which they choose new ones.',
      confirmLabel: 'Reset login',
      danger: true,
    };
    if (hasJoined && !(await confirm(question))) return;

    onInvited(await api('POST /api/admin/users/:id/invitation', { params }));
    refreshDashboard();
  }, 'No link was made');

  const remove = useAction(async () => {
    const question = {
      title: isMe ? 'Remove yourself?' : `Remove ${user.name}?`,
      description: 'The login and its sessions end at once. Issues stay, scheduled ones too.',
      confirmLabel: 'Remove',
      danger: true,
    };
    if (!(await confirm(question))) return;

    await api('DELETE /api/admin/users/:id', { params });
    toast({ title: `${user.name} was removed` });
    if (isMe) showLogin();
    else refreshDashboard();
  }, 'User not removed');

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <span
        aria-hidden
        className="grid size-9 place-items-center self-start rounded-full bg-accent-soft font-semibold text-accent"
      >
        {truncate(user.name, 1, '')}
      </span>
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="font-medium">{user.name}</span>
          {isMe && <span className="text-muted">(you)</span>}
          <Badge tone={user.role === 'admin' ? 'danger' : 'outline'}>{user.role}</Badge>
          {user.secondFactor && (
            <Badge tone="success">
              <ShieldCheck />
              Second factor
            </Badge>
          )}
        </p>
        <p className="text-muted">{user.email}</p>
        <p className="mt-0.5 text-muted text-xs">
          Created <Time value={user.createdAt} as="date" />
          <Standing {...user} />
        </p>
      </div>
      <div className="ml-auto flex">
        {!isMe && (
          <IconButton
            icon={KeyRound}
            label={hasJoined ? `Reset the login of ${user.name}` : `New link for ${user.name}`}
            pending={inviteAgain.pending}
            onClick={() => inviteAgain.run()}
          />
        )}
        <IconButton icon={Pencil} label={`Edit ${user.name}`} onClick={() => setEditing(true)} />
        <IconButton icon={Trash2} label={`Remove ${user.name}`} onClick={() => remove.run()} />
      </div>
      {isEditing && <EditDialog user={user} onClose={() => setEditing(false)} />}
    </li>
  );
}

function Standing({ invitationExpiresAt, lastLoginAt }: User): ReactNode {
  if (invitationExpiresAt === null) {
    return (
      lastLoginAt && (
        <>
          {' · '}Last login <Time value={lastLoginAt} as="relative" />
        </>
      )
    );
  }

  const hasExpired = new Date(invitationExpiresAt) <= new Date();
  return (
    <>
      {' · '}
      <span className={hasExpired ? 'font-medium text-danger' : 'font-medium text-warning'}>
        Invited. The link {hasExpired ? 'expired' : 'expires'}{' '}
        <Time value={invitationExpiresAt} as="relative" />
      </span>
    </>
  );
}
