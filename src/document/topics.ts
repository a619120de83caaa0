import { truncate } from '../lib/text.ts';
import type { StoryBlock } from './story-block.ts';

export interface Topic {
  title: string;
  description: string;
  severity: string;
  category: string;
  icon: string;
  sourceUrl?: string;
  publishedDate?: string;
}

/** The first group with a whole word in the title gives the icon. */
const ICON_KEYWORDS = {
  malware: /\b(malware|ransomware|trojans?|virus(es)?|worms?|botnets?|spyware|\w*stealers?)\b/i,
  vulnerability: /\b(vulnerabilit(y|ies)|cves?|exploits?|zero[- ]days?|patch(es)?|flaws?)\b/i,
  privacy: /\b(privacy|gdpr|surveillance|tracking|data protection)\b/i,
  mobile: /\b(mobile|android|ios|iphones?|smartphones?)\b/i,
  browser: /\b(browsers?|chrome|firefox|safari|extensions?)\b/i,
  incident: /\b(incidents?|breach(es)?|leaks?|outages?)\b/i,
  cloud: /\b(cloud|aws|azure|gcp|saas|kubernetes)\b/i,
  ai: /\b(ai|llms?|artificial intelligence|machine learning)\b/i,
  network: /\b(networks?|firewalls?|vpns?|routers?|dns|ddos)\b/i,
  threat: /\b(threats?|apt ?\d*|espionage|nation[- ]state)\b/i,
  phishing: /\b(phishing|scams?|fraud|social engineering)\b/i,
  software: /\b(software|supply[- ]chain|open[- ]source|npm|pypi)\b/i,
};

export type TopicIcon = keyof typeof ICON_KEYWORDS | 'shield';

export function iconFor(title: string): TopicIcon {
  const groups = Object.keys(ICON_KEYWORDS) as (keyof typeof ICON_KEYWORDS)[];
  return groups.find((group) => ICON_KEYWORDS[group].test(title)) ?? 'shield';
}

export function topicNamed(title: string): Topic {
  return { title, description: '', severity: 'medium', category: 'Security', icon: iconFor(title) };
}

/** The topics of an issue: those typed into the topics input, else what its stories imply. */
export function topicsFor(typed: string, stories: StoryBlock[]): Topic[] {
  const titles = typed
    .split(',')
    .map((title) => title.trim())
    .filter(Boolean);

  if (titles.length > 0) return distinctTopics(titles.map(topicNamed));
  const rated = stories.filter((story) => story.showRating !== false);
  // Repeats go first: cutting a description is slow, and the editor asks at every keystroke.
  if (rated.length > 0) return firstOfEach(rated, (story) => story.category).map(topicOfStory);
  return [topicNamed('General Newsletter')];
}

export function distinctTopics(topics: Topic[]): Topic[] {
  return firstOfEach(topics, (topic) => topic.title);
}

function firstOfEach<Item>(items: Item[], nameOf: (item: Item) => string): Item[] {
  const names = items.map((item) => nameOf(item).toLowerCase());
  return items.filter((item, index) => names.indexOf(nameOf(item).toLowerCase()) === index);
}

function topicOfStory(story: StoryBlock): Topic {
  return {
    title: story.category,
    description: truncate(story.description, 100, '...'),
    severity: story.severity,
    category: story.category,
    icon: 'shield',
    ...(story.sourceUrl && { sourceUrl: story.sourceUrl }),
    ...(story.publishedDate && { publishedDate: story.publishedDate }),
  };
}
