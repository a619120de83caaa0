import {
  ArrowDownUp,
  ChartLine,
  FileText,
  LayoutDashboard,
  type LucideIcon,
  Newspaper,
  PenLine,
  Rss,
  Settings,
  Shield,
  Tags,
  Users,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { AnalyticsTab } from './analytics/AnalyticsTab.tsx';
import type { TabId } from './navigation.ts';
import { OverviewTab } from './overview/OverviewTab.tsx';
import { SecurityTab } from './security/SecurityTab.tsx';
import { UsersTab } from './users/UsersTab.tsx';

const DeskTab = lazy(async () => ({ default: (await import('./desk/DeskTab.tsx')).DeskTab }));
const FeedsTab = lazy(async () => ({ default: (await import('./feeds/FeedsTab.tsx')).FeedsTab }));
const EditorTab = lazy(async () => ({
  default: (await import('./editor/EditorTab.tsx')).EditorTab,
}));
const PagesTab = lazy(async () => ({ default: (await import('./pages/PagesTab.tsx')).PagesTab }));
const SettingsTab = lazy(async () => ({
  default: (await import('./settings/SettingsTab.tsx')).SettingsTab,
}));
const SubjectsTab = lazy(async () => ({
  default: (await import('./subjects/SubjectsTab.tsx')).SubjectsTab,
}));
const TransferTab = lazy(async () => ({
  default: (await import('./transfer/TransferTab.tsx')).TransferTab,
}));

interface Tab {
  label: string;
  icon: LucideIcon;
  Content: ComponentType;
  /** An editor doesn't see it. */
  adminOnly?: true;
}

export const TABS: Record<TabId, Tab> = {
  overview: { label: 'Overview', icon: LayoutDashboard, Content: OverviewTab },
  desk: { label: 'Desk', icon: Newspaper, Content: DeskTab },
  editor: { label: 'Newsletter Editor', icon: PenLine, Content: EditorTab },
  pages: { label: 'Pages', icon: FileText, Content: PagesTab },
  users: { label: 'Users', icon: Users, Content: UsersTab, adminOnly: true },
  analytics: { label: 'Analytics', icon: ChartLine, Content: AnalyticsTab },
  feeds: { label: 'RSS Feeds', icon: Rss, Content: FeedsTab },
  subjects: { label: 'Subjects', icon: Tags, Content: SubjectsTab },
  security: { label: 'Security', icon: Shield, Content: SecurityTab },
  transfer: { label: 'Import & Export', icon: ArrowDownUp, Content: TransferTab },
  settings: { label: 'Settings', icon: Settings, Content: SettingsTab, adminOnly: true },
};
