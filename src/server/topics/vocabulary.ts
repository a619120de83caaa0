// The kinds of attack that the local extraction knows, and the words that it passes over.
import { foldWhitespace } from '../../lib/text.ts';

function names(list: string): string[] {
  return list.split(',').map(foldWhitespace);
}

export const THEMES: Record<string, RegExp> = {
  Ransomware: /\bransomware\b/gi,
  Phishing: /\b(?:spear-?)?phishing\b|\b[sv]m?ishing\b/gi,
  'Zero-Day': /\b(?:zero|0)[- ]days?\b/gi,
  'Supply Chain Attack':
    /\bsupply[- ]chain (?:attack|compromise|risk|security)|\bsoftware supply[- ]chain|\bmalicious (?:\w+ )?packages?\b|\btyposquat/gi,
  'Data Breach':
    /\bbreach(?:e[sd])?\b|\bdata (?:leak|theft)|\b(?:stole|stolen|leaked|exposed) (?:\w+ )?(?:data|records)\b/gi,
  'Remote Code Execution': /\bremote code execution\b|\bRCE\b|\bexecute arbitrary code\b/gi,
  'Privilege Escalation':
    /\bprivilege[- ]escalation\b|\belevation of privilege|\b(?:escalate|elevate) privileges\b/gi,
  'Authentication Bypass': /\bauth(?:entication)?[- ]bypass|\bbypass authentication\b/gi,
  'SQL Injection': /\bSQL injection\b|\bSQLi\b/gi,
  'Command Injection': /\bcommand injection\b/gi,
  'Prompt Injection': /\bprompt[- ]injection/gi,
  'Cross-Site Scripting': /\bcross-site scripting\b|\bXSS\b(?!\.\w)/gi,
  'Path Traversal': /\b(?:path|directory) traversal\b/gi,
  'Memory Corruption':
    /\bmemory corruption\b|\buse[- ]after[- ]free\b|\b(?:buffer|heap|stack) overflow/gi,
  DDoS: /\bDDoS\b|\bdistributed denial[- ]of[- ]service\b/gi,
  Botnets: /\bbotnets?\b/gi,
  Infostealers: /\b(?:info(?:rmation)?[- ]?)?stealers?\b/gi,
  Spyware: /\b(?:spy|stalker)ware\b/gi,
  Backdoors: /\bbackdoor(?:s|ed)?\b/gi,
  'Wiper Malware': /\bwipers?\b/gi,
  'Banking Trojans': /\bbanking (?:trojan|malware)/gi,
  Cryptojacking: /\bcryptojacking\b|\bcrypto(?:currency)?[- ]?min(?:er|ing)/gi,
  'Cryptocurrency Theft': /\bcrypto(?:currency)? (?:theft|heist)|\bwallet drainer/gi,
  Malvertising: /\bmalvertising\b/gi,
  'Social Engineering': /\bsocial[- ]engineer/gi,
  'Credential Theft':
    /\bcredential[- ](?:theft|harvesting|stealing)|\b(?:stolen|steals?) credentials\b/gi,
  'Credential Stuffing': /\bcredential[- ]stuffing\b|\bpassword[- ]spray/gi,
  'Account Takeover': /\baccount (?:takeover|hijack)/gi,
  'Business Email Compromise': /\bbusiness e-?mail compromise\b/gi,
  'SIM Swapping': /\bSIM[- ]swap/gi,
  'Insider Threat': /\binsider (?:threat|risk|attack)/gi,
  Espionage: /\b(?:cyber-?)?espionage\b/gi,
  Extortion: /\bextortion\b/gi,
  'Scams and Fraud': /\bscam(?:s|mers?)?\b|\bfraud(?:sters?)?\b/gi,
  Deepfakes: /\bdeepfakes?\b/gi,
  Disinformation: /\bdisinformation\b|\binfluence operation/gi,
  Surveillance: /\bsurveillance\b/gi,
  'Patch Tuesday': /\bPatch Tuesday\b/gi,
  'Critical Infrastructure':
    /\bcritical infrastructure\b|\bindustrial control\b|\bSCADA\b|\bwater utilit/gi,
  'Cloud Security': /\bcloud (?:security|misconfiguration|environment)/gi,
  'AI Security': /\bAI (?:security|agents?|models?)\b|\bLLMs?\b|\bagentic\b/gi,
  'Multi-Factor Authentication': /\b[M2]FA\b|\b(?:multi|two)-?factor\b/gi,
  Passkeys: /\bpasskeys?\b/gi,
  'Zero Trust': /\bzero[- ]trust\b/gi,
  'Post-Quantum Cryptography': /\bpost-quantum\b/gi,
  'Law Enforcement':
    /\barrest(?:s|ed)\b|\bindict(?:ed|ment)|\btakedown\b|\bsentenced\b|\bextradit/gi,
  Sanctions: /\bsanction(?:s|ed)\b/gi,
};

/** Worth naming only when little else is found. */
export const BROAD_THEMES: Record<string, RegExp> = {
  Malware: /\bmalware\b|\btrojans?\b/gi,
  Vulnerabilities: /\bvulnerabilit(?:y|ies)\b|\b(?:flaw|bug)s?\b/gi,
  Privacy: /\bprivacy\b/gi,
  Encryption: /\bencryption\b/gi,
  Regulation: /\bregulat(?:ion|or)s?\b|\blegislation\b|\bcompliance\b/gi,
  'Incident Response': /\bincident response\b/gi,
  Cyberattacks: /\bcyber[- ]?attacks?\b|\bhacked\b|\bintrusions?\b/gi,
  Cybercrime: /\bcyber[- ]?crim/gi,
  Patching: /\bpatch(?:es|ing)?\b|\bsecurity updates?\b/gi,
  Passwords: /\bpasswords?\b/gi,
  'Network Security': /\b(?:router|firewall|VPN)s?\b/gi,
  'Mobile Security': /\bsmartphones?\b|\bmobile (?:app|device|phone)s?\b|\bSIM cards?\b/gi,
  'IoT Security': /\bIoT\b/g,
  'Artificial Intelligence':
    /\bAI\b(?! [SsAaMm](?:ecurity|gent|odel))|\b[Aa]rtificial [Ii]ntelligence\b/g,
};

/** Named in passing so often that they count as little as a vendor. */
export const PLATFORMS = names('Android, iOS, Linux, macOS, Windows');

/** Capitalised in security news, but not what a story is about. */
export const NO_TOPICS = new Set(
  names(`
  January, February, March, April, May, June, July, August, September, October, November, December,
  Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday,
  America, American, Asia, Australia, Britain, British, Canada, China, Chinese, Dutch, Europe, European, France,
  French, German, Germany, India, Indian, Iran, Iranian, Israel, Israeli, Japan, Korea, Korean, North, South, East, West,
  Poland, Polish, Russia, Russian, Ukraine, Ukrainian, United, US, USA, UK, EU,
  AI, API, APT, CEO, CISA, CISO, CVE, CVSS, FBI, HTTP, HTTPS, ID, IP, IT, KEV, OS, PoC, RAT, RCE, SaaS, URL, VPN,
  BleepingComputer, CyberScoop, KrebsOnSecurity, LinkedIn, Reuters, SecurityWeek, TechCrunch, YouTube,
  JavaScript, PowerShell, Internet, Image, Figure, Table, Appendix, Summary, News, Office, Inc, Mr, Ms,
  A, An, The, This, That, These, New, Another, Its, Their, Critical, Malicious, Known, Security, Threat, Cyber, Research, Labs,
  Attack, Attackers, Attacks, Hackers, Infostealer, Researchers, Wild`),
);
