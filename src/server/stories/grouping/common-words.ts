export function words(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** English words that say nothing about a subject. */
export const FUNCTION_WORDS = words(`
  a about above across after again against all almost along already also although always am among
  an and another any are around as at be because been before behind being below between both but
  by can cannot could did do does doing done down during each either else even ever every few for
  from further had has have having he her here hers him his how however i if in inside into is it
  its itself just least less many may me might more most much must my near neither no nor not now
  of off often on once only onto or other others our out over own per rather same several shall
  she should since so some still such than that the their them then there these they this those
  though through to too toward under until up upon us very via was we were what when where whether
  which while who whom whose why will with within without would yet you your
`);

/**
 * The everyday vocabulary of security reporting. Word counts tell common from rare only once there
 * are hundreds of items, so these are taken to be common from the first item on.
 */
export const TRADE_WORDS = words(`
  abuse access according account active actively actor add address admin advisory affect agency
  alert allow announce app application arbitrary attack attacker authentication available backdoor
  breach bug business bypass call campaign chain cloud code command company compromise confirm
  control credential critical customer cve cvss cyber cyberattack cybercriminal cybersecurity data
  day deploy detail developer device disclose discover emergency enable enterprise escalation
  execute execution exploit exploitation expose file find firm first fix flaw found gain gang get
  government group hack hacker help high hit impact incident include information infrastructure
  install issue know known last late latest launch leak let link made major make malicious malware
  million month multiple need network new news npm one online operation organization package patch
  people personal phishing platform privilege product protect provide publish pypi ransomware rce
  release remote report repository research researcher reveal risk run said say score secure
  security sensitive server service severity show software steal stolen supply system take target
  team threat three time tool track two unauthenticated unauthorized update urge use user vendor
  version victim vulnerability vulnerable warn way week wild work year zero zeroday
  monday tuesday wednesday thursday friday saturday sunday
`);

/** One outlet names the country, and the next its people. */
export const COUNTRIES = new Map(
  words(`
    american:us australian:australia belgian:belgium brazilian:brazil british:uk britain:uk
    canadian:canada chinese:china danish:denmark dprk:korea dutch:netherlands european:eu europe:eu
    finnish:finland french:france greek:greece indian:india iranian:iran irish:ireland italian:italy
    japanese:japan korean:korea mexican:mexico norwegian:norway polish:poland spanish:spain
    swedish:sweden swiss:switzerland turkish:turkey
  `).map((pair) => pair.split(':') as [string, string]),
);

/** Spelt as names, and in the news every week: places, authorities, platforms and the trade's acronyms. */
export const COMMON_NAMES = [
  ...COUNTRIES.values(),
  ...words(`
    africa asia america california canada germany german israel kremlin london moscow pakistan russia
    singapore taiwan texas ukraine vietnam washington york north south east west united states
    cert cisa congress dhs doj europol fbi fcc ftc house ice interpol kev nato ncsc nist nsa pentagon
    senate trump white bank city county department foreign hospital ministry national university
    amazon android anthropic apple aws azure chatgpt chrome claude codex copilot cursor discord docker
    facebook gemini github gmail google gpt instagram ios iphone java javascript kubernetes linkedin
    linux macos meta microsoft openai openclaw php powershell python signal teams telegram tiktok
    whatsapp windows wordpress youtube
    aitm api apt bec captcha ceo ciso clickfix cli cpu ddos dll dns dos edr gpu html http ics ide iot
    llm mcp mfa nfc oauth pdf png poc raas rat rdp rmm saas sdk sim sms soc sql ssh ssl sso ssrf tls
    url usb vpn xss zip
  `),
];
