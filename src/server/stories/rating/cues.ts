import { CUE_WORDS } from './cue-words.ts';

/** What was noticed in a text, by name, each with the words that showed it. */
export type Cues = Map<string, string>;

const WORD = /[\p{L}\p{N}]+/gu;
const ENDING = /(?<=...)(ies|ied|y|ings?|ed|es|e|(?<!s)s)$/;

const HEADLINE_SHAPES = {
  question: /[^.:?]*\?/,
  essayOpening:
    /(^|[:.?] )(how|why|what|when|who|where|is|are|can|do|does|should|inside|beyond|from)\b/i,
  article: /^(the|a|an) \S+/i,
  gerund: /^(?!phishing|hacking|malvertising|beijing)[a-z]{3,}ing \S+/i,
  count:
    /^(the |top )?(\d\d?|three|five|six|seven|ten) (\S+ ){0,2}(ways|things|steps|reasons|tips|lessons|questions|signs|best|trends)\b/i,
  twoParts: /\S+[:.] \S+/,
  struck:
    /\b((ransomware|cyber-?) ?attacks? (on|at|hits|halts|disrupts|forces|shuts|exposes)|ransomware (hits|disrupts|cripples)|(steals?|stole|drains?) [$€£]\d+|(after|following|by|to|in|confirms|says|discloses) (\S+ ){0,3}(ransomware attack|cyber-?attack|hack|breach))\b/i,
  urged:
    /\b((urges|tells|warns|advises) (\S+ ){0,3}(admins|administrators|customers|users) to|orders (\S+ ){1,3}to (patch|fix|update|secure|mitigate|disconnect))\b/i,
  prosecution:
    /\b(sanctions|charges|charged|indicts|fines|fined|penalty|sues|suing|bans|arrests|arrested|extradited|sentenced|jailed|pleads|orders \S+ to(?! (patch|fix|update|secure|mitigate|disconnect)))\b/i,
  feature:
    /\b(adds?|unveils?|rolls out|gets|expands|introduces|launches)\b.*\b(features?|protections?|detection|controls?|support)\b/i,
  able: /\b(can|could|lets?|allows?|enables?) (\S+ ){0,2}(attackers?|hackers?|anyone|run|steal|hijack|leak|expose|bypass|trick)\b/i,
  sum: /[$€£]\d[\d.,]*/,
  version: /\b\d+\.\d+(\.\d+)?\b/,
};

const TEXT_SHAPES = {
  explainer:
    /\b[A-Z]\w+ (explains|outlines|breaks down|explores|shares|examines|shows) (how|why|what)\b/,
  pastEvent: /\b(has|have) (been |now |also )?\w+(ed|un|en)\b/,
  dayNamed: /\b(Mon|Tues|Wednes|Thurs|Fri)day\b/,
};

/** Any of these makes a text one about security, in the widest sense. */
const ON_THE_BEAT =
  `flaw flawKind technique malware ransomware phishing campaign attackers malicious
  breach privacy justice security bug leak law`.split(/\s+/);

const HARMS = 'flaw flawKind malware ransomware phishing campaign breach justice'.split(' ');

const EVENTS = 'bug fix deeds victim outage leak law police warning finding privacy'.split(' ');

/** These say that a text lacks something. */
export const SILENCES = ['offTheBeat', 'noHarm', 'noHarmInTitle', 'noEventInTitle'];

interface Phrase {
  groups: string[];
  next: Map<string, Phrase>;
}

const PHRASES = phraseTree();

export function cuesIn(title: string, opening: string): Cues {
  const cues: Cues = new Map();
  notePhrases(cues, 'title', title);
  notePhrases(cues, 'text', opening);

  for (const [name, shape] of Object.entries(HEADLINE_SHAPES)) note(cues, name, shape.exec(title));
  for (const [name, shape] of Object.entries(TEXT_SHAPES)) note(cues, name, shape.exec(opening));

  const inTitle = (group: string): boolean => cues.has(`title ${group}`);
  const anywhere = (group: string): boolean => inTitle(group) || cues.has(`text ${group}`);
  if (!ON_THE_BEAT.some(anywhere)) cues.set('offTheBeat', '');
  if (!HARMS.some(anywhere)) cues.set('noHarm', '');
  if (!HARMS.some(inTitle)) cues.set('noHarmInTitle', '');
  if (![...HARMS, ...EVENTS].some(inTitle)) cues.set('noEventInTitle', '');
  return cues;
}

function note(cues: Cues, name: string, match: RegExpExecArray | null): void {
  if (match) cues.set(name, match[0].replace(/^\W+ /, '').trim());
}

function notePhrases(cues: Cues, place: string, text: string): void {
  const words = text.match(WORD) ?? [];
  const stems = words.map(stem);

  stems.forEach((first, start) => {
    let phrase = PHRASES.get(first);

    for (let end = start + 1; phrase; end++) {
      for (const group of phrase.groups) {
        const name = `${place} ${group}`;
        const written = words.slice(start, end).join(' ');
        const seen = cues.get(name);
        if (seen === undefined) cues.set(name, written);
        else if (place === 'text' && seen !== written) cues.set(`more ${group}`, written);
      }
      phrase = phrase.next.get(stems[end] ?? '');
    }
  });
}

function stem(written: string): string {
  const word = written.toLowerCase();
  // Malware is often named for what it is.
  if (/.RAT$/.test(written)) return 'rat';
  if (word.length <= 3 || word === 'fined' || word === 'news') return word;

  return /(stealer|loader|wiper)s?$/.exec(word)?.[1] ?? word.replace(ENDING, '');
}

function phraseTree(): Map<string, Phrase> {
  const root: Phrase = { groups: [], next: new Map() };

  for (const [group, list] of Object.entries(CUE_WORDS)) {
    for (const phrase of list.split(',')) {
      let node = root;
      for (const word of (phrase.match(WORD) ?? []).map(stem)) {
        const next = node.next.get(word) ?? { groups: [], next: new Map() };
        node.next.set(word, next);
        node = next;
      }
      node.groups.push(group);
    }
  }
  return root.next;
}
