// Whether a text says that something is so, or only that it is not, or might be.

/** A full stop after an initial or a short title (`U.S.`, `Inc.`) ends nothing. */
const CLAUSE_END =
  /(?<!\b(?:[a-z]|inc|corp|ltd|vs))\.(?=\s)|[!?;:](?=\s)|\n|,? (?:but|however|although|though|while)\b/i;
const CLAUSE_REACH = 300;

/** "No patch" and "not yet fixed" deny a remedy or an obstacle, and nothing that follows them. */
const REMEDY =
  '(patch|fix|update|workaround|mitigation|user|auth|password|login|privilege|credential|longer|cve (id |number )?(yet|for|assigned))';
const NOT_REMEDIED = String.raw`( (yet|be|been|fully|going to|plan to))* ((patch|fix|address|protect)(e[sd]|ing)?|(updat|secur|mitigat)(ed?|ing)|only)\b`;

const DENIED_BEFORE = anyPattern('i', [
  String.raw`\bno\b(?![ -]${REMEDY})`,
  String.raw`(\bnot|\bcannot|n['’]t)\b(?!${NOT_REMEDIED})`,
  String.raw`\b(never(?!-)|none|nobody|nothing|unlikely|neither|nor|unaware|yet to|den(y|ies|ied)|refute[sd]|rule[sd] out|stop(s|ped) short of)\b`,
  String.raw`\b(without|zero|little|lack of|absence of) (\w+ )?(evidence|signs?|reports?|indications?)\b`,
  // A count: "80 flaws, zero actively exploited".
  String.raw`(^|\s)(zero|0)( of (them|which))?( (are|were))? $`,
]);

/** Words of the same phrase: no new statement begins among them. */
const SAME_PHRASE = String.raw`(?: (?!(?:and|but|that|which|who|to)\b)[\w'’-]+)`;

const DENIED_AFTER = anyPattern('i', [
  `^${SAME_PHRASE}{0,10}( not|n['’]t| never| yet to be)( yet)?( been)? (observed|seen|reported|detected|confirmed|known)`,
  String.raw`^${SAME_PHRASE}{0,4} (unlikely|unconfirmed|(is|are|was|were) (false|unfounded|lacking|absent))\b`,
  // An advisory's table.
  String.raw`^${SAME_PHRASE}{0,4}[:?] ((no|none|false|unknown)\b(?! ${REMEDY})|not\b(?!${NOT_REMEDIED}))`,
]);

const SUPPOSED_BEFORE = anyPattern('i', [
  // "May have been exploited" is how vendors admit that it was.
  String.raw`\b(could|can|(may|might)(?! have)|would|will|before|likely to|lets?|allows?)( \S+){0,3} $`,
  String.raw`\b(if( \S+){0,5}|whether( .*)?|by|an? (\S+ ){0,2}(attacker|user)( who)?( successfully)?) $`,
  String.raw`\b(expects?|ready for|risk of|potential)( \S+){0,2} $`,
  String.raw`\b((prevent|avoid|stop|block|defeat)s?|against|protects? your?( \w+)? from)( \S+){0,2} $`,
]);

/** To speak of one exploited flaw, or of attacks that go on, takes for granted that they are real. */
const TAKEN_FOR_GRANTED =
  /^(ongoing |actively[ -]exploited( \S+){0,3} (vulnerability|flaw|bug|zero[- ]day|cve-\d+)\b(?! (flaws|bugs|vulnerabilities)))/i;

const SUPPOSED_AFTER = /^( \S+){0,3} (is|are) (expected|likely|imminent|possible)\b/i;

/** "Exploiting the flaw requires a login" describes the flaw, and reports no attack. */
const CONDITION = new RegExp(
  String.raw`^(\S+ )?exploiting${SAME_PHRASE}{1,5} (could|would|can|may|requires?|allows?)\b`,
  'i',
);

export function anyPattern(flags: string, patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), flags);
}

/** Of the words from `start` to `end`. */
export function isDenied(text: string, start: number, end: number): boolean {
  return DENIED_BEFORE.test(clauseBefore(text, start)) || DENIED_AFTER.test(text.slice(end));
}

export function isSupposed(text: string, start: number, end: number): boolean {
  const from = text.slice(start);

  return (
    (SUPPOSED_BEFORE.test(clauseBefore(text, start)) && !TAKEN_FOR_GRANTED.test(from)) ||
    SUPPOSED_AFTER.test(text.slice(end)) ||
    CONDITION.test(from)
  );
}

function clauseBefore(text: string, index: number): string {
  const before = text.slice(Math.max(0, index - CLAUSE_REACH), index);
  return before.split(CLAUSE_END).at(-1) ?? '';
}
