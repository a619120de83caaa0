import {
  ArrowDownUp,
  ChartLine,
  FileText,
  House,
  Library,
  type LucideIcon,
  Newspaper,
  PenLine,
  Rss,
  Settings,
  Shield,
  Tags,
  Users,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { useIsAdmin } from '../api/index.ts';
import { loaded } from '../components/loaded.ts';
import { TAB_IDS, type TabId } from '../navigation.ts';

export type TabGroup = 'Weekly' | 'Site' | 'Administration';

interface Tab {
  label: string;
  /** For the bar of a phone. */
  shortLabel?: string;
  icon: LucideIcon;
  group: TabGroup;
  Content: ComponentType;
  /** An editor doesn't see it. */
  adminOnly?: true;
}

export const TABS: Record<TabId, Tab> = {
  overview: {
    label: 'Overview',
    icon: House,
    group: 'Weekly',
    Content: loaded(async () => (await import('../overview/OverviewTab.tsx')).OverviewTab),
  },
  desk: {
    label: 'Desk',
    icon: Newspaper,
    group: 'Weekly',
    Content: loaded(async () => (await import('../desk/DeskTab.tsx')).DeskTab),
  },
  editor: {
    label: 'Newsletter Editor',
    icon: PenLine,
    group: 'Weekly',
    Content: loaded(async () => (await import('../editor/EditorTab.tsx')).EditorTab),
    shortLabel: 'Editor',
  },
  analytics: {
    label: 'Analytics',
    icon: ChartLine,
    group: 'Weekly',
    Content: loaded(async () => (await import('../analytics/AnalyticsTab.tsx')).AnalyticsTab),
  },
  feeds: {
    label: 'RSS Feeds',
    icon: Rss,
    group: 'Weekly',
    Content: loaded(async () => (await import('../feeds/FeedsTab.tsx')).FeedsTab),
    shortLabel: 'Feeds',
  },
  issues: {
    label: 'Issues',
    icon: Library,
    group: 'Site',
    Content: loaded(async () => (await import('../editor/drafts/IssuesTab.tsx')).IssuesTab),
  },
  pages: {
    label: 'Pages',
    icon: FileText,
    group: 'Site',
    Content: loaded(async () => (await import('../pages/PagesTab.tsx')).PagesTab),
  },
  subjects: {
    label: 'Subjects',
    icon: Tags,
    group: 'Site',
    Content: loaded(async () => (await import('../subjects/SubjectsTab.tsx')).SubjectsTab),
  },
  users: {
    label: 'Users',
    icon: Users,
    group: 'Administration',
    Content: loaded(async () => (await import('../users/UsersTab.tsx')).UsersTab),
    adminOnly: true,
  },
  security: {
    label: 'Security',
    icon: Shield,
    group: 'Administration',
    Content: loaded(async () => (await import('../security/SecurityTab.tsx')).SecurityTab),
  },
  transfer: {
    label: 'Import & Export',
    icon: ArrowDownUp,
    group: 'Administration',
    Content: loaded(async () => (await import('../transfer/TransferTab.tsx')).TransferTab),
  },
  settings: {
    label: 'Settings',
    icon: Settings,
    group: 'Administration',
    Content: loaded(async () => (await import('../settings/SettingsTab.tsx')).SettingsTab),
    adminOnly: true,
  },
};

/** The tabs that this user may open. */
export function useOfferedTabs(): TabId[] {
  const isAdmin = useIsAdmin();
  return TAB_IDS.filter((id) => isAdmin || !TABS[id].adminOnly);
}
