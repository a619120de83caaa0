import { Component, type ReactNode } from 'react';
import { Button, Notice } from '../components/index.ts';

/** Keeps the rest of the portal usable when one tab fails, or its script is gone after a deploy. */
export class TabBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;

    return (
      <Notice
        tone="danger"
        title="This tab could not be shown"
        actions={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        {this.state.error.message}
      </Notice>
    );
  }
}
