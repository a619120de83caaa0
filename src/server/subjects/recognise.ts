// Decides which subjects a text is speaking of. A doubtful name is left out.
import { isThreat } from '../../lib/subjects.ts';
import { type Directory, type Naming, rightfulOwner, type Subject } from './directory.ts';
import { findSightings, type Sighting } from './sightings.ts';

export interface Recognised {
  subject: Subject;
  /** Its first name in the text. For a vendor that the text leaves out, its product's. */
  written: string;
  start: number;
}

const RANSOMWARE_AFTER = /^["”'’]?[ -](?:ransomware|gang|extortion|leak site|RaaS)\b/i;
const RANSOMWARE_BEFORE =
  /\b(?:ransomware|extortion)[ -](?:gang|group|crew|operation|strain|family),? (?:(?:called|named|dubbed|known as) )?["“'‘]?$/i;
const ACTOR_AFTER =
  /^["”'’]?[ -](?:APT|hacking (?:group|crew)|threat (?:actor|group)|(?:cyber-?)?espionage group)s?\b/i;
const ACTOR_IN_SENTENCE = /^["”'’]? (?:hackers|group|crew|actors?|operators)\b(?! of )/;
const ACTOR_BEFORE =
  /(?:\b(?:tracked as|a\.?k\.?a\.?|threat actor|APT(?: group)?|hacking group)|\b(?:actor|group) (?:also )?(?:known as|called)) ["“'‘]?$/i;
const COMPANY_AFTER =
  /^(?:,? (?:Inc|Corp|Ltd|Software|Networks|Systems)| (?:CPU|chip|processor)s?)\b/i;
const COMPANY_VERB = /^ (?:has |have )?(?:patch|fix|warn|disclos|confirm|urg)(?:es|s|ed)\b/i;
/** As in "Slow Progress Confirmed". */
const QUALIFIED = /\p{Lu}\p{L}* $/u;
const THREAT_TALK =
  /\b(?:hack|APT|threat|espionage|malware|ransomware|backdoor|campaign|attack|cyber|phishing|spyware|extort|breach|group|gang|actor|exploit)/i;

/** Phrases of the trade that a headline's capitals would turn into a vendor or product. */
const IDIOM =
  /\b(?:padding oracle|price oracle|oracle manipulation|meta-analys[ie]s|(?:threat|US) intel|windows of (?:opportunity|exposure)|(?:stock|crypto|key) exchange)/gi;

/** In the order of the text, each once. `wrong` has the subjects that the editor struck from it. */
export function recognise(directory: Directory, text: string, wrong: Subject[] = []): Recognised[] {
  const sightings = findSightings(directory, text).filter((sighting) => !isInIdiom(sighting));
  const found = new Map<Subject, Recognised>();
  let isAboutThreats: boolean | undefined;

  function isMeant(
    { subject, name }: Naming,
    sighting: Sighting,
    next: Sighting | undefined,
  ): boolean {
    if (!name.ordinary) {
      // A coined word such as `Konni` may also be somebody's name.
      if (subject.kind !== 'actor' || !/^\p{Lu}\p{Ll}+$/u.test(name.text)) return true;
      isAboutThreats ??= THREAT_TALK.test(text);
      return (
        isAboutThreats || name.sources.some((source) => source === 'own' || source === 'editor')
      );
    }
    if (isThreat(subject)) return meansThreat({ subject, name }, sighting);

    const vendors = subject.kind === 'product' ? directory.vendorsOf(subject) : [];
    if (vendors.length > 0) return vendors.some((one) => found.has(one)) && standsAlone(sighting);
    return meansCompany(sighting) || leadsTo(subject, sighting, next);
  }

  /** Whether one of the vendor's products follows at once. */
  function leadsTo(
    vendor: Subject,
    { start, written }: Sighting,
    next: Sighting | undefined,
  ): boolean {
    if (next?.start !== start + written.length + 1) return false;
    return next.namings.some(({ subject }) => directory.vendorOf(subject) === vendor);
  }

  function note(subject: Subject, { written, start }: Sighting): void {
    if (subject.hidden || wrong.includes(subject)) return;
    if (start < (found.get(subject)?.start ?? Infinity))
      found.set(subject, { subject, written, start });
  }

  // The second round knows the vendors, which vouch for their products.
  for (let round = 0; round < 2; round++) {
    for (const [index, sighting] of sightings.entries()) {
      const meant = sighting.namings.filter((naming) =>
        isMeant(naming, sighting, sightings[index + 1]),
      );
      const exact = meant.filter(({ name }) => name.text === sighting.written);
      const isShared = meant.some(({ subject }) => isThreat(subject));
      // Capitals tell Cisco's IOS from Apple's iOS, but not one actor from another.
      const subject = rightfulOwner(isShared || exact.length === 0 ? meant : exact)?.subject;
      if (!subject || subject.hidden || wrong.includes(subject)) continue;

      for (const named of [subject, ...directory.vendorsOf(subject)]) note(named, sighting);
    }
  }
  return [...found.values()].sort((a, b) => a.start - b.start);
}

function isInIdiom({ before, written, after }: Sighting): boolean {
  return [...(before + written + after).matchAll(IDIOM)].some(
    ({ 0: idiom, index }) => index <= before.length && before.length < index + idiom.length,
  );
}

function meansCompany(sighting: Sighting): boolean {
  const { before, after } = sighting;
  if (COMPANY_AFTER.test(after)) return true;
  return (COMPANY_VERB.test(after) && !QUALIFIED.test(before)) || standsAlone(sighting);
}

function meansThreat({ subject, name }: Naming, sighting: Sighting): boolean {
  const { written, before, after, hasIdleCapital } = sighting;
  if (RANSOMWARE_BEFORE.test(before)) return true;
  if (!hasIdleCapital && followsName(before)) return false;
  if (subject.kind === 'malware') return RANSOMWARE_AFTER.test(after);

  // One-word aliases are mostly code names for spies: "Summit ransomware" is not Turla's.
  const mayExtort = name === subject.names[0] || written.includes(' ');
  if (mayExtort && RANSOMWARE_AFTER.test(after)) return true;
  if (ACTOR_AFTER.test(after) || ACTOR_BEFORE.test(before)) return true;
  if (written.includes(' ')) return standsAlone(sighting) || ACTOR_IN_SENTENCE.test(after);
  return !hasIdleCapital && ACTOR_IN_SENTENCE.test(after);
}

/** Its capitals make it a name, and no part of a longer one. */
function standsAlone({ written, before, after, hasIdleCapital }: Sighting): boolean {
  if (/^[A-Z\d]{3,}$/.test(written)) return true;
  return !hasIdleCapital && !followsName(before) && !/^(?:[ -]\p{Lu}| of )/u.test(after);
}

/** After a capitalised word that does not itself start the sentence or name a country's people. */
function followsName(before: string): boolean {
  return /[^.!?:] \p{Lu}[\p{L}'’]*(?<!an|ese)[ -]$/u.test(before);
}
