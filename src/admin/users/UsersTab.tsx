import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { InvitedUser } from '../../contract/users.ts';
import { Button, PageHeader } from '../components/index.ts';
import { WithDashboard } from '../components/WithDashboard.tsx';
import { useAskedAction } from '../navigation.ts';
import { InviteDialog, LinkDialog } from './dialogs.tsx';
import { UserRow } from './UserRow.tsx';

export function UsersTab(): ReactNode {
  const [isInviting, setInviting] = useState(false);
  const [invited, setInvited] = useState<InvitedUser>();

  useAskedAction('invite', () => setInviting(true));

  function showLink(user: InvitedUser): void {
    setInviting(false);
    setInvited(user);
  }

  return (
    <>
      <PageHeader
        title="Users"
        description="Who can open this portal. Readers have no accounts."
        actions={
          <Button variant="primary" icon={UserPlus} onClick={() => setInviting(true)}>
            Invite a colleague
          </Button>
        }
      />
      <WithDashboard>
        {({ users }) => (
          <ul className="rows border-y">
            {users.map((user) => (
              <UserRow key={user.id} user={user} onInvited={showLink} />
            ))}
          </ul>
        )}
      </WithDashboard>

      {isInviting && <InviteDialog onInvited={showLink} onClose={() => setInviting(false)} />}
      {invited && <LinkDialog user={invited} onClose={() => setInvited(undefined)} />}
    </>
  );
}
