import type { ReactNode } from 'react';
import type { User } from '../../contract/auth.ts';
import { truncate } from '../../lib/text.ts';
import { Badge, Card, PageHeader, Time } from '../components/index.ts';
import { WithDashboard } from '../components/WithDashboard.tsx';

export function UsersTab(): ReactNode {
  return (
    <>
      <PageHeader
        title="Users"
        description="Who can open this portal. Readers have no accounts. Change your password and key on the Security tab."
      />
      <WithDashboard>
        {({ users }) => (
          <Card className="py-1">
            <ul className="divide-y">
              {users.map((user) => (
                <UserRow key={user.id} user={user} />
              ))}
            </ul>
          </Card>
        )}
      </WithDashboard>
    </>
  );
}

function UserRow({ user }: { user: User }): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-3 py-4">
      <span
        aria-hidden
        className="grid size-10 place-items-center rounded-full bg-accent-soft font-semibold text-accent"
      >
        {truncate(user.name, 1, '')}
      </span>
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        <p className="font-medium">{user.name}</p>
        <p className="text-muted">{user.email}</p>
      </div>
      <Badge tone={user.role === 'admin' ? 'danger' : 'outline'}>{user.role}</Badge>
      <p className="text-muted">
        Created <Time value={user.createdAt} as="date" />
      </p>
    </li>
  );
}
