import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { counted } from '../../lib/text.ts';
import { Button, Notice, Time } from '../components/index.ts';
import { navigate } from '../navigation.ts';
import { $blocks } from './authentication.ts';

const LISTED = 5;

export function BlocksNotice(): ReactNode {
  const blocks = useStore($blocks);
  if (blocks.length === 0) return null;

  return (
    <Notice
      tone="danger"
      title="Blocked since your last login"
      className="mb-6"
      actions={
        <>
          <Button onClick={() => navigate('security')}>Open the log</Button>
          <Button onClick={() => $blocks.set([])}>Dismiss</Button>
        </>
      }
    >
      <ul>
        {blocks.slice(0, LISTED).map((block) => (
          <li key={block.id}>
            <span className="font-mono">{block.ipAddress}</span>, <Time value={block.timestamp} />:{' '}
            {block.detail}
          </li>
        ))}
        {blocks.length > LISTED && <li>and {counted(blocks.length - LISTED, 'more block')}</li>}
      </ul>
    </Notice>
  );
}
