import { useStore } from '@nanostores/react';
import { Monitor, Moon, Sun } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { $theme, setTheme, type Theme } from '../../ui/theme.ts';

export const THEME_OPTIONS = [
  { id: 'light', label: 'Light', icon: Sun },
  { id: 'dark', label: 'Dark', icon: Moon },
  { id: 'auto', label: 'System', icon: Monitor },
] as const;

export function ThemeChoice(): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      aria-label="Theme"
      value={useStore($theme)}
      onValueChange={(id: Theme | '') => id && setTheme(id)}
      className="segments flex-nowrap gap-0"
    >
      {THEME_OPTIONS.map(({ id, label, icon: Icon }) => (
        <ToggleGroup.Item
          key={id}
          value={id}
          aria-label={label}
          title={label}
          className="segment size-8 px-0 lg:size-6"
        >
          <Icon className="size-3.5" />
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
