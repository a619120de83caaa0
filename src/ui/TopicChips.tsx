import {
  Bug,
  Cloud,
  Cpu,
  Crosshair,
  EyeOff,
  Fish,
  Globe,
  type LucideIcon,
  Network,
  Package,
  Shield,
  ShieldAlert,
  Siren,
  Smartphone,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { distinctTopics, type Topic, type TopicIcon } from '../document/topics.ts';

const ICONS = new Map<string, LucideIcon>(
  Object.entries({
    malware: Bug,
    vulnerability: ShieldAlert,
    privacy: EyeOff,
    mobile: Smartphone,
    browser: Globe,
    incident: Siren,
    cloud: Cloud,
    ai: Cpu,
    network: Network,
    threat: Crosshair,
    phishing: Fish,
    software: Package,
    shield: Shield,
  } satisfies Record<TopicIcon, LucideIcon>),
);

export function TopicChips({ topics }: { topics: Topic[] }): ReactNode {
  return (
    <ul className="topic-chips">
      {distinctTopics(topics).map(({ title, icon }) => {
        const Icon = ICONS.get(icon) ?? Shield;
        return (
          <li key={title}>
            <Icon />
            {title}
          </li>
        );
      })}
    </ul>
  );
}
