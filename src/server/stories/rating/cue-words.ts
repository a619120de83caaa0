/**
 * Words that mean much the same for a verdict, and so share a weight. Any word that several labelled
 * weeks used has a weight of its own, and needs no place here. Endings are ignored, except after `=`.
 * `^` is the start of a sentence, `_` any one word, `#` a number, and `##` one of 1,000 or more.
 */
export const CUE_WORDS = {
  // What it is about.
  flaw: `vulnerability, flaw, cve, zero day, 0 day, rce, unpatched, bug, bypass, injection, weakness,
    security hole`,
  exploit: 'exploit',
  fix: 'patch, fix, security update, advisory',
  couldBe: `attackers to, let attackers, attackers can, hackers could, could allow, could let,
    prompt injection, jailbreak, new _ attack, trick`,
  malware: `malware, trojan, backdoor, botnet, spyware, stealer, infostealer, worm, wiper, rootkit,
    loader, rat, implant, payload, c2, infect, ransomware`,
  bait: `phishing, clickfix, lure, scam, fake, impersonate, pose as, typosquat, social engineering,
    malicious _ packages`,
  campaign: 'campaign, threat actor, gang, cybercriminal, hacktivist, state sponsored, malicious',
  spying: 'spy, espionage, apt, =linked',
  attackers: 'hacker, attacker',
  deeds: 'target, deploy, deliver, abuse, hijack, spread, steal, evade, hide',
  breach: 'breach, cyberattack, incident, stolen, =hack, =hacked, intrusion, leak, extortion',
  victim: 'confirm, notify, claim, hit, customers, records, personal information, disrupt',
  privacy: `privacy, surveillance, gdpr, data broker, facial recognition, track people, =tracks,
    =tracking, location data, age verification, license plate, biometric, consent, opt out`,
  law: `law, legislation, =bill, regulation, senate, congress, parliament, lawmaker, white house,
    executive order, ban, eu, government`,
  justice: `court, lawsuit, sue, =suing, =fined, settlement, sentenced, indict, arrest, guilty, prison,
    extradite, prosecutor, europol, seize, dismantle, sanction, police, charge, takedown`,
  study: 'survey, study, report finds, trend, surge',
  security: `security, cybersecurity, cyber, secure, attack, threat, fraud, credential, expose,
    encryption, password, authentication, certificate, hacking`,
  ai: 'ai, llm, agent, claude, gpt, chatgpt',

  // How it is written.
  finding: 'researcher, discover, uncover, dubbed, tracked as, disclosed, warn, according to, say',
  you: 'you, your, we, our',
  advice: 'best practices, guide, checklist, lessons, how to, must, should, strategy, =explained',
  question: '^ how, ^ why, ^ what, ^ when, ?',
  musing: 'future, era, no longer, challenge, gap, problem, evolve, traditional, modern',
  management: 'ciso, leader, governance, resilience, security teams, soc, visibility, compliance',
  launch: 'launch, unveil, introduce, announce, now available, released with',
  product: 'platform, solution, capability, feature, tool, help',
  consumer: `game, movie, music, =streaming, subscription, price, specs, =billing, outage, scientist,
    rolling out`,

  // What marks a genre.
  offer: 'webinar, summit, conference, whitepaper, ^ top #, # best, a leader, bundle for $, ^ stop',
  pitch: `a demo, free trial, ^ try, ^ download our, ^ get started, ^ contact us, ^ register,
    _ explains how, _ explains why, ^ learn how, protects you, only platform, platform that stops`,
  pressRelease: 'cybernewswire, prnewswire, globe newswire, business wire, ^ press release',
  digest: 'recap, week in, of the week, in other news, newsletter, # more stories, weekly roundup',
  column: 'podcast, opinion, essay, interview, weekly update',
  deal: 'raises $, =funding, acquire, acquisition, m a, stealth mode, investor, appoint',

  // How bad it is.
  zeroDay: 'zero day, 0 day',
  critical: '=critical, max severity, maximum severity',
  otherCritical: 'critical infrastructure, critical to, mission critical',
  control: `code execution, rce, execute arbitrary, run code, command injection, authentication bypass,
    takeover, root, unauthenticated`,
  publicExploit: 'poc, proof of concept',
  packages: 'npm, pypi, package, repository',
  tampering: 'supply chain, =compromised, poison, =backdoored',
  millions: '# million, =millions',
  atScale: 'widespread, large scale, thousands of, worldwide, ##, widely used, popular',
  agency: 'cisa, fbi, nsa, ncsc',
  niche: 'plugin, extension, theme, camera, wallet',
  lookBack: 'pwn2own, most exploited, routinely exploited',
};
