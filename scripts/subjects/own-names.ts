// What the lists lack or get wrong. An entry is `Name = alias = alias`, and `?` marks a name that
// is everyday language too. All others are taken wherever they stand with their capitals.

function entries(list: string): string[] {
  return list.split(',').map((entry) => entry.trim().replace(/\s+/g, ' '));
}

/** Each vendor, with products of its own. */
export const VENDORS: Record<string, string[]> = {
  Adobe: entries('ColdFusion, Acrobat, Magento = Adobe Commerce'),
  Amazon: entries('AWS = Amazon Web Services'),
  Anthropic: entries('Claude'),
  Apache: entries('Log4j = Log4j2 = Log4Shell, Tomcat, Struts = Struts2'),
  Apple: entries('iOS, iPadOS, macOS = OS X, iPhone, iCloud, Safari, WebKit'),
  Atlassian: entries('Confluence, Jira, Bitbucket'),
  Cisco: entries(
    'Cisco IOS XE = IOS XE, Cisco IOS XR = IOS XR, Cisco IOS = ?IOS, Webex, Cisco ASA = Adaptive Security Appliance = Secure Firewall Adaptive Security = ?ASA',
  ),
  Citrix: entries('NetScaler = CitrixBleed'),
  F5: entries('BIG-IP, NGINX'),
  Fortinet: entries('FortiGate, FortiOS, FortiClient, FortiSIEM, FortiAnalyzer, FortiCloud'),
  GitHub: entries('GitHub Actions, GitHub Copilot'),
  Google:
    entries(`Chrome, Chromium, Android, Gmail, Gemini, Google Cloud = GCP, Google Play = Play Store,
    Google Workspace, Google Pixel = ?Pixel`),
  Ivanti: entries('Ivanti Connect Secure = Connect Secure = Pulse Connect Secure'),
  Meta: entries('WhatsApp, Facebook, Instagram'),
  Microsoft:
    entries(`Windows, Azure, Entra ID = Entra = Azure AD, Microsoft 365 = M365 = Office 365, SharePoint,
    Microsoft Exchange = Exchange Server = Exchange Online = ?Exchange, Microsoft Teams = ?Teams,
    Microsoft Defender = Windows Defender = ?Defender, Microsoft Outlook = Office Outlook = ?Outlook, Active Directory,
    Visual Studio Code = VS Code = Microsoft Visual Studio Code, Hyper-V, BitLocker, OneDrive, SQL Server, Internet Explorer`),
  Mozilla: entries('Firefox, Thunderbird'),
  OpenAI: entries('ChatGPT'),
  'Palo Alto Networks = Palo Alto': entries('PAN-OS, GlobalProtect'),
  '?Progress = Progress Software': entries('MOVEit = MOVEit Transfer, ShareFile'),
  Salesforce: [],
  VMware: entries('ESXi, vCenter, vSphere'),
  Zimbra: [],
  Zoho: entries('ManageEngine'),
};

/** By slug: vendors whose advisories their owner now issues, so that CISA files them under both. */
export const OWNERS = {
  vmware: 'broadcom',
  'vmware-tanzu': 'vmware',
  symantec: 'broadcom',
  telerik: 'progress',
  zimbra: 'synacor',
  'pulse-secure': 'ivanti',
};

export const OTHER_VENDORS = entries(`
  AMD, Akamai, ASUS, Barracuda, Bitdefender, Bitwarden, Broadcom, Check Point, Cloudflare, CrowdStrike, CyberArk,
  Dell, Dropbox, ESET, HashiCorp, HP = Hewlett Packard, HPE = Hewlett Packard Enterprise, Huawei, Hugging Face, IBM,
  ?Intel, Juniper, Kaspersky, LastPass, Lenovo, LG, Netgear, Nvidia, Okta, Oracle, Proofpoint, QNAP, Red Hat,
  Rockwell Automation = Rockwell, SAP, SentinelOne, Snowflake, Synology, Trend Micro, Zscaler, ?Zoom, 1Password`);

/** Products that are nobody's, or whose maker has the same name. */
export const OTHER_PRODUCTS = entries(`
  Linux, WordPress, Kubernetes, Docker, OpenSSH, OpenSSL, OpenVPN, PostgreSQL, MySQL, Redis, Node.js, Next.js, npm,
  PyPI, PHP, Git, Ubuntu, Debian, FreeBSD, Telegram, TikTok, Joomla, Drupal, Jenkins, Langflow, Notepad++, 7-Zip, cPanel,
  AnyDesk, n8n`);

export const ACTORS = entries(`
  APT29 = Midnight Blizzard = Cozy Bear = Nobelium, APT28 = Fancy Bear = Forest Blizzard, Lazarus Group = Lazarus,
  Scattered Spider, Salt Typhoon, Volt Typhoon, ShinyHunters, Evil Corp, NSO Group, Sandworm, Turla, Kimsuky,
  Gamaredon, MuddyWater, Lapsus$, Equation Group, Andariel`);

/** One group each, though no list has both names as ATT&CK's or as each other's aliases. */
export const SAME_ACTORS = entries(`
  Volatile Cedar = Amethyst Rain, AridViper = Pinstripe Lightning, Velvet Tempest = ALPHA SPIDER,
  Callisto = Cold River, Salt Typhoon = GhostEmperor, Vanilla Tempest = VICE SPIDER, Tick = TempTick,
  OilRig = CHRYSENE, TA505 = MONTY SPIDER, APT42 = UNC788`).map((entry) => entry.split(' = '));

/** ATT&CK gives one the other's name, but those who named them mean different groups. */
export const DIFFERENT_ACTORS = entries(`
  Bahamut / WindShift, Flying Kitten / Rocket Kitten, APT15 / GREF, WIZARD SPIDER / GRIM SPIDER,
  Sandworm / IRIDIUM`).map((entry) => entry.split(' / '));

export const MALWARE = entries(`
  Akira, Agent Tesla, AsyncRAT, Atomic Stealer = Atomic macOS Stealer, Babuk, Black Basta, BlackByte,
  BlackCat = ALPHV, BlackSuit, Clop = Cl0p, Cobalt Strike, Conti, DanaBot, DarkGate, DragonForce, Emotet, FormBook,
  GootLoader, IcedID, INC Ransom = INC Ransomware, ?Interlock, Latrodectus, LockBit = LockBit3 = LockBit4 = LockBit5,
  Lumma Stealer = Lumma = LummaC2, ?Medusa, Mirai, njRAT, Pegasus, ?Play = PlayCrypt, PlugX, QakBot = Qbot,
  Qilin = ?Agenda, RansomHub, RedLine Stealer, Remcos = RemcosRAT, REvil = Sodinokibi, Rhadamanthys, Rhysida, Ryuk,
  ShadowPad, Shai-Hulud, SocGholish, StealC, Stuxnet, TrickBot, ValleyRAT, Vidar, WannaCry, XMRig, XWorm`);

/** Aliases of actors that the dictionary lacks, but that mostly mean something or somebody else. */
export const ALSO_OTHER_THINGS = entries(`
  Alibaba, Blackwood, Callisto, Chimborazo, Elbrus, Electrum, Indra, Kairos, Labubu, Lexus, Madi, Massgrave, Mimo,
  Morpho, Nazar, Nian, Nitro, Pickaxe, Polaris, Popeye, Sauron, Sima, Strider, Zarya`);

/** Names of ransomware that, before the word "ransomware", mostly give its kind, home, victim or season. */
export const DESCRIPTIONS = entries(`
  android, aware, core, crypt, crypto, damage, dangerous, deadly, defender, desktop, evil, evolution, fake, final,
  first, global, hacked, hunt, linux, locked, locker, one, payload, payment, php, powershell, python, quantum, rapid,
  root, ruby, sanction, sanctions, silent, solo, solve, spring, stop, surprise, survey, telegram, unknown,
  demo, help, mafia, magic, offline, trojan, unsafe,
  brazilian, czech, korean, polski, russian, turkish,
  bluesky, district, django, freshdesk, gazprom, homeland, malta, netflix, nevada, philadelphia, sport, tripoli,
  christmas, thanksgiving`);
