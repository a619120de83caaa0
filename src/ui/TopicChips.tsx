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
import { type IssueSubject, nameKey, subjectPath } from '../lib/subjects.ts';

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

interface Props {
  topics: Topic[];
  /** The issue's subjects. A topic that names one leads to it, and any other to a search. */
  subjects?: IssueSubject[];
}

export function TopicChips({ topics, subjects = [] }: Props): ReactNode {
  return (
    <ul className="topic-chips">
      {distinctTopics(topics).map(({ title, icon }) => {
        const Icon = ICONS.get(icon) ?? Shield;
        return (
          <li key={title} className="relative hover:border-line-strong">
            <Icon />
            <a href={pathOf(title, subjects)} className="after:absolute after:inset-0">
              {title}
            </a>
          </li>
        );
      })}
    </ul>
  );
}

function pathOf(topic: string, subjects: IssueSubject[]): string {
  const subject =
    subjects.find(({ name, written }) =>
      [name, written].some((one) => nameKey(one) === nameKey(topic)),
    ) ?? subjects.find(({ written }) => topic.includes(written));
  return subject ? subjectPath(subject.slug) : `/search?${new URLSearchParams({ q: topic })}`;
}
