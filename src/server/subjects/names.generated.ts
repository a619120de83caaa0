// Written by `npm run subjects`. Do not edit. Its names are from:
// - MISP galaxy (github.com/MISP/misp-galaxy, CC0 1.0): threat actors and ransomware
// - MITRE ATT&CK® groups, as MISP galaxy lists them. © The MITRE Corporation. This work is reproduced
//   and distributed with the permission of The MITRE Corporation.
// - CISA's Known Exploited Vulnerabilities catalogue (CC0 1.0) and CVE® records: vendors and products
// - scripts/subjects/own-names.ts
export const NAMES: string = `05250lock|malware||?05250lock@misp
0apt|malware||?0apt@misp
0day|malware||?0day@misp
0kilobypt|malware||?0kilobypt@misp
0mega|malware||?0Mega@misp
10001|malware||?10001@misp
1337-locker|malware||?1337-Locker@misp
16x|malware||?16x@misp
1937cn|actor||1937CN@misp
1password|vendor||1Password@own
2023lock|malware||?2023lock@misp
20dfs|malware||?20dfs@misp
24h|malware||?24H@misp
313-team|actor||?313 Team@misp
32aa|malware||?32aa@misp
3am|malware||?3am@misp
3ncry|malware||?3nCRY@misp
4rw5w|malware||?4rw5w@misp
5ss5c|malware||?5ss5c@misp
5ss5c-5ss5ccrypt|malware||?5ss5c(5ss5cCrypt)@misp
68-random-hex|malware||?68-Random-HEX@misp
7-zip|product||7-Zip@own
777|malware||?777@misp|?Sevleg@misp
777-legion|malware||?777(Legion)@misp
7ev3n|malware||?7ev3n@misp|?7ev3n-HONE$T@misp
7h9r|malware||?7h9r@misp
7z-portuguese|malware||?7z Portuguese@misp
7zipper|malware||?7Zipper@misp
8base|malware||?8base@misp
8lock8|malware||?8lock8@misp
a1project|malware||?a1project@misp
aac|malware||?AAC@misp
ababil-of-minab|actor||Ababil of Minab@misp
abclocker|malware||?ABCLocker@misp
abraham-s-ax|malware||?Abraham's Ax@misp
abyss-data|malware||?abyss-data@misp
ac10|product|tenda|AC10@kev
ac11|product|tenda|AC11@kev
ac1900-router-ac15-model|product|tenda|AC1900 Router AC15 Model@kev
accellion|vendor||Accellion@kev
accellion-fta|product|accellion|Accellion FTA@kev|?FTA@kev
acclaim-systems|vendor||?Acclaim Systems@kev
acdb-audio-driver|product|code-aurora|ACDB Audio Driver@kev
acrobat|product|adobe|Acrobat@own
acronis|vendor||Acronis@kev
acronis-cyber-infrastructure|product|acronis|Acronis Cyber Infrastructure@kev|?Cyber Infrastructure@kev|?ACI@kev
acroware-cryptolocker|malware||?Acroware Cryptolocker@misp|?Acroware Screenlocker@misp
action-setup-github-action|product|reviewdog|action-setup GitHub Action@kev
active-directory|product|microsoft|Active Directory@own
activemq|product|apache|ActiveMQ@kev
actor240524|actor||Actor240524@misp
adamlocker|malware||?AdamLocker@misp
adf-faces|product|oracle|ADF Faces@kev
adminer|vendor||Adminer@kev
adminlocker|malware||?Adminlocker@misp
adminlte|product|pi-hole|AdminLTE@kev
adobe|vendor||Adobe@own
adobe-experience-manager-forms|product|adobe|Adobe Experience Manager Forms@kev|?Experience Manager Forms@kev
adobe-flash-player|product|adobe|Adobe Flash Player@kev|?Flash Player@kev
adobe-reader|product|adobe|Adobe Reader@kev|?Reader@kev
adonis|malware||?Adonis@misp
adrastea|actor||Adrastea@misp
advantive|vendor||Advantive@kev
ae1021|product|fxc|AE1021@kev
ae1021pe|product|fxc|AE1021PE@kev
aepcrypt|malware||?AepCrypt@misp
aeroblade|actor||AeroBlade@misp
aes-key-gen-assist|malware||?AES_KEY_GEN_ASSIST@misp
aes-matrix|malware||?AES-Matrix@misp
aes-ni-ransomware|malware||?AES-NI Ransomware@misp
aesmew|malware||?AESMew@misp
afrodita|malware||?Afrodita@misp
ag-vxag-arrayos|product|array-networks|AG/vxAG ArrayOS@kev
agent-tesla|malware||Agent Tesla@own
aggressive-inventory-zombies|actor||?Aggressive Inventory Zombies@misp|?AIZ@misp
agile-product-lifecycle-management|product|oracle|Agile Product Lifecycle Management@kev|?PLM@kev
agl0bgvycg|malware||?aGl0bGVyCg@misp
ailock|malware||?Ailock@misp
airacrop|malware||?AiraCrop@misp
airlink-aleos|product|sierra-wireless|AirLink ALEOS@kev
airos|product|ubiquiti|AirOS@kev
akamai|vendor||Akamai@own
akira|malware||Akira@own,attack,misp|GOLD SAHARA@attack|PUNK SPIDER@attack|Howling Scorpius@attack|?Megazord@misp
ako|malware||?Ako@misp|?MedusaReborn@misp
al-namrood|malware||?Al-Namrood@misp
alcatel|vendor||Alcatel@kev
alcatraz-locker|malware||?Alcatraz Locker@misp
alco|malware||?Alco@misp
alfa|malware||?ALFA@misp
all-your-documents|malware||?All_Your_Documents@misp
allanite|actor||ALLANITE@misp|?Palmetto Fusion@misp
allcry|malware||?AllCry@misp
alldatalocker|malware||?AlldataLocker@misp
alma|malware||?Alma@misp|?Alma Locker@misp
alp-001|malware||?alp-001@misp
alpha|malware||?Alpha@misp|?AlphaLocker@misp
alpha-spider|actor||Alpha Spider@misp|ALPHV Ransomware Group@misp
alphabet|malware||?Alphabet@misp
altahrea-team|actor||Altahrea Team@misp
altdos|actor||ALTDOS@misp
altoufan-team|actor||Altoufan Team@misp
amaranth-dragon|actor||?Amaranth-Dragon@misp
amazon|vendor||Amazon@own
amba|malware||?AMBA@misp
amcrest|vendor||Amcrest@kev
amcrest-network-video-recorder|product|amcrest|Amcrest Network Video Recorder@kev|?Network Video Recorder@kev
amd|vendor||AMD@own
amethyst-rain>volatile-cedar|actor||?Amethyst Rain@misp
ami|vendor||?AMI@kev
amjixius|malware||?Amjixius@misp|?Ancrypted@misp
amnesia|malware||?Amnesia@misp
amnesia-2|malware||?Amnesia-2@misp
anatova|malware||?Anatova@misp
ancillary-function-driver|product|microsoft|Ancillary Function Driver@kev
andariel|actor||Andariel@own,attack,misp|Silent Chollima@attack,misp|?PLUTONIUM@attack,misp|Onyx Sleet@attack,misp|OperationTroy@misp|?Guardian of Peace@misp|?GOP@misp|WHOis Team@misp
android|product|google|Android@own
andromeda-spider|actor||ANDROMEDA SPIDER@misp
angela-merkel|malware||?Angela Merkel@misp
angleware|malware||?AngleWare@misp
angry-likho|actor||Angry Likho@misp|?Sticky Werewolf@misp
angryduck|malware||?AngryDuck@misp
angrykite|malware||?AngryKite@misp
animuslocker|malware||?AnimusLocker@misp
ank|malware||?Ank@misp
annabelle|malware||?Annabelle@misp
annabelle-2-1|malware||?Annabelle 2.1@misp
anoncrack|malware||?AnonCrack@misp
anonpop|malware||?AnonPop@misp
anony|malware||?Anony@misp|?Ngocanh@misp
anonymous-ksa|actor||?Anonymous KSA@misp
anonymous-sudan|actor||Anonymous Sudan@misp
anonymous64|actor||Anonymous64@misp
antefrigus|malware||?AnteFrigus@misp
anthropic|vendor||Anthropic@own
anthropoid-spider|actor||ANTHROPOID SPIDER@misp|?Empire Monkey@misp|CobaltGoblin@misp
anti-ddos|malware||?Anti-DDos@misp
antibrok3rs|malware||?antibrok3rs@misp
antihacker2017|malware||?Antihacker2017@misp
antix|malware||?Antix@misp
antlion|actor||Antlion@misp
anubi-notbtcware|malware||?Anubi NotBTCWare@misp
anubis|malware||?Anubis@misp
anyconnect-secure|product|cisco|AnyConnect Secure@kev
anydesk|product||AnyDesk@own
aoqin-dragon|actor||Aoqin Dragon@misp,attack|UNC94@misp
apache|vendor||Apache@own
apache-airflow|product|apache|Apache Airflow@kev|?Airflow@kev
apache-http-server|product|apache|Apache HTTP Server@kev|?HTTP Server@kev
apache-spark|product|apache|Apache Spark@kev|?Spark@kev
apache-superset|product|apache|Apache Superset@kev|?Superset@kev
apisix|product|apache|APISIX@kev
apocalypse|malware||?Apocalypse@misp|?Fabiansomeware@misp
apocalypse-missing|malware||?Apocalypse-Missing@misp
apocalypsevm|malware||?ApocalypseVM@misp
apollolocker|malware||?ApolloLocker@misp
apos|malware||?Apos@misp
apple|vendor||Apple@own
applejeus|actor||AppleJeus@attack|Gleaming Pisces@attack|Citrine Sleet@attack|UNC1720@attack|UNC4736@attack,misp
application-lifecycle-management|product|hp|Application Lifecycle Management@kev
appmilad|actor||AppMilad@misp
apt-3102|actor||?APT.3102@misp
apt-c-12|actor||?APT-C-12@misp|?Sapphire Mushroom@misp|?Blue Mushroom@misp|NuclearCrisis@misp
apt-c-27|actor||?APT-C-27@misp|GoldMouse@misp|?Golden RAT@misp|ATK80@misp
apt-c-34|actor||?APT-C-34@misp|?Golden Falcon@misp
apt-c-36|actor||?APT-C-36@misp,attack|?Blind Eagle@misp,attack|TAG-144@attack|AguilaCiega@attack|?APT-Q-98@attack
apt-c-60|actor||?APT-C-60@misp|?APT-Q-12@misp
apt-ransomware-v-2|malware||?APT Ransomware v.2@misp
apt1|actor||APT1@misp,attack|COMMENT PANDA@misp,attack|?PLA Unit 61398@misp|?Comment Crew@misp,attack|Byzantine Candor@misp|?Group 3@misp|TG-8223@misp|?Comment Group@misp,attack|?Brown Fox@misp|GIF89a@misp|ShadyRAT@misp|G0006@misp
apt10|actor||APT10@misp,attack|STONE PANDA@misp,attack|Menupass Team@misp|Happyyongzi@misp|?POTASSIUM@misp,attack|Red Apollo@misp,attack|?CVNX@misp,attack|HOGFISH@misp,attack|?Cloud Hopper@misp|?BRONZE RIVERSIDE@misp,attack|ATK41@misp|G0045@misp|Granite Taurus@misp|TA429@misp|?Cicada@misp,attack|Purple Typhoon@misp|menuPass@attack
apt12|actor||APT12@misp,attack|NUMBERED PANDA@misp,attack|TG-2754@misp|BeeBus@misp|?Group 22@misp|DynCalc@misp,attack|Calc Team@misp|DNSCalc@misp,attack|?Crimson Iron@misp|IXESHE@misp,attack|?BRONZE GLOBE@misp|Hexagon Typhoon@misp
apt14|actor||APT14@misp|ANCHOR PANDA@misp|QAZTeam@misp|?ALUMINUM@misp
apt15|actor||APT15@misp,attack|VIXEN PANDA@misp,attack|Ke3Chang@misp,attack|?Playful Dragon@misp,attack|Metushy@misp|?Lurid@misp|?Social Network Team@misp|?Royal APT@misp,attack|?BRONZE PALACE@misp|?BRONZE DAVENPORT@misp|BRONZE IDLEWOOD@misp|?NICKEL@misp,attack|G0004@misp|?Red Vulture@misp|Nylon Typhoon@misp,attack|?Mirage@misp,attack|?RIVER CASTLE@misp|?GREF@attack
apt16|actor||APT16@misp,attack|SVCMONDR@misp|G0023@misp
apt17|actor||APT17@misp,attack|?Group 8@misp|AURORA PANDA@misp|?Hidden Lynx@misp|Tailgater Team@misp|?Dogfish@misp|?BRONZE KEYSTONE@misp|G0025@misp|G0001@misp|?HELIUM@misp|Heart Typhoon@misp|?Deputy Dog@attack
apt18|actor||APT18@misp,attack|DYNAMITE PANDA@misp,attack|TG-0416@misp,attack|SCANDIUM@misp|?PLA Navy@misp|Wekby@misp|G0026@misp|Satin Typhoon@misp|?Threat Group-0416@attack
apt19|actor||APT19@misp,attack|Codoso@misp,attack|?TEMP.Avengers@misp|?Group 13@misp|BRONZE FIRESTONE@misp|G0009@misp|G0073@misp|?Pupa@misp|Sunshop Group@misp,attack|Checkered Typhoon@misp|C0d0so0@attack|Codoso Team@attack
apt2|actor||APT2@misp,attack|?PLA Unit 61486@misp|PUTTER PANDA@misp,attack|MSUpdater@misp,attack|4HCrew@misp|SULPHUR@misp|SearchFire@misp|TG-6952@misp|G0024@misp
apt20|actor||APT20@misp|VIOLIN PANDA@misp|TH3Bug@misp|Crawling Taurus@misp|?RIDGE CASTLE@misp
apt21|actor||APT21@misp|HAMMER PANDA@misp|TEMP.Zhenbao@misp|NetTraveler@misp
apt22|actor||APT22@misp|G0039@misp|Suckfly@misp,attack|?BRONZE OLIVE@misp|?Group 46@misp
apt23|actor||APT23@misp|PIRATE PANDA@misp,attack|KeyBoy@misp,attack|?Tropic Trooper@misp,attack|BRONZE HOBART@misp|G0081@misp|Red Orthrus@misp|?Earth Centaur@misp
apt24|actor||APT24@misp|PITTY PANDA@misp|G0011@misp|Temp.Pittytiger@misp
apt26|actor||APT26@misp|JerseyMikes@misp|TURBINE PANDA@misp|?BRONZE EXPRESS@misp|TECHNETIUM@misp|Taffeta Typhoon@misp
apt27|actor||APT27@misp,attack|GreedyTaotie@misp|TG-3390@misp,attack|EMISSARY PANDA@misp,attack|?TEMP.Hippo@misp|?Red Phoenix@misp|Budworm@misp|?Group 35@misp|ZipToken@misp|?Iron Tiger@misp,attack|?BRONZE UNION@misp,attack|?Lucky Mouse@misp,attack|G0027@misp|Iron Taurus@misp|Earth Smilodon@misp,attack|Circle Typhoon@misp|Linen Typhoon@misp,attack|?SHORE CASTLE@misp|?Threat Group-3390@attack
apt28|actor||APT28@own,misp,attack|Fancy Bear@own,misp,attack|Forest Blizzard@own,misp|?Pawn Storm@misp,attack|Sednit@misp,attack|SNAKEMACKEREL@misp,attack|Tsar Team@misp,attack|TG-4127@misp,attack|?STRONTIUM@misp,attack|?Swallowtail@misp,attack|?IRON TWILIGHT@misp|?Group 74@misp,attack|SIG40@misp|?Grizzly Steppe@misp|G0007@misp|ATK5@misp|Fighting Ursa@misp|ITG05@misp|Blue Athena@misp|TA422@misp|?T-APT-12@misp|?APT-C-20@misp|UAC-0028@misp|UAC-0001@misp|FROZENLAKE@misp|Sofacy@misp,attack|BlueDelta@misp|GruesomeLarch@misp|?LAKE RELIC@misp|?Threat Group-4127@attack
apt29|actor||APT29@own,misp,attack|Midnight Blizzard@own,attack,misp|Cozy Bear@own,misp,attack|Nobelium@own,misp,attack|?Group 100@misp|?The Dukes@misp,attack|Minidionis@misp|SeaDuke@misp|?YTTRIUM@misp,attack|?IRON HEMLOCK@misp,attack|?Grizzly Steppe@misp|G0016@misp|ATK7@misp|Cloaked Ursa@misp|TA421@misp|Blue Kitsune@misp,attack|ITG11@misp|BlueBravo@misp|UAC-0029@misp|?ICECAP@misp|?ICE RELIC@misp|?IRON RITUAL@attack|NobleBaron@attack|?Dark Halo@attack,misp|UNC2452@attack,misp|CozyDuke@attack|SolarStorm@attack|UNC3524@attack,misp|StellarParticle@misp,attack|?Solar Phoenix@misp
apt3|actor||APT3@misp,attack|GOTHIC PANDA@misp,attack|TG-0110@misp,attack|?Group 6@misp|?UPS@misp|?Buckeye@misp,attack|Boyusec@misp|?BORON@misp|BRONZE MAYFAIR@misp|?Red Sylvan@misp|Brocade Typhoon@misp|Pirpi@attack|?UPS Team@attack|?Threat Group-0110@attack
apt30|actor||APT30@misp,attack|G0013@misp|?ISTHMUS CASTLE@misp
apt31|actor||APT31@misp,attack|?ZIRCONIUM@misp,attack|JUDGMENT PANDA@misp|BRONZE VINEWOOD@misp|Red keres@misp|Violet Typhoon@misp,attack|TA412@misp|?TIDE CASTLE@misp
apt32|actor||APT32@misp,attack|OceanLotus Group@misp|?Ocean Lotus@misp,attack|?Cobalt Kitty@misp|?APT-C-00@misp,attack|SeaLotus@misp,attack|?Ocean Buffalo@misp|POND LOACH@misp|TIN WOODLAWN@misp|?BISMUTH@misp,attack|ATK17@misp|G0050@misp|?Canvas Cyclone@misp,attack
apt33|actor||APT33@misp,attack|?Elfin@misp,attack|MAGNALLIUM@misp|Refined Kitten@misp|HOLMIUM@misp,attack|?COBALT TRINITY@misp|G0064@misp|ATK35@misp|Peach Sandstorm@misp,attack|TA451@misp|?BLEAK ION@misp
apt34>oilrig|actor||APT34@attack
apt35|actor||APT35@misp,attack|?Newscaster Team@misp|?Magic Hound@misp,attack|G0059@misp|?Phosphorus@misp,attack|Mint Sandstorm@misp,attack|TunnelVision@misp|?COBALT MIRAGE@misp|Agent Serpens@misp|?RICH ION@misp|TA453@attack,misp|?COBALT ILLUSION@attack|Charming Kitten@attack,misp|ITG18@attack|?Newscaster@attack,misp|Parastoo@misp|iKittens@misp|?Group 83@misp|NewsBeef@misp|G0058@misp|CharmingCypress@misp
apt37|actor||APT37@misp,attack|?Group 123@misp,attack|InkySquid@misp,attack|?Operation Daybreak@misp|Operation Erebus@misp|?Reaper Group@misp|?Reaper@misp,attack|?Red Eyes@misp|Ricochet Chollima@misp,attack|ScarCruft@misp,attack|Venus 121@misp|ATK4@misp|G0067@misp|Moldy Pisces@misp|?APT-C-28@misp|PLAIN NEPTUNE@misp|?TEMP.Reaper@attack
apt38|actor||APT38@attack|NICKEL GLADSTONE@attack|BeagleBoyz@attack|Bluenoroff@attack|Stardust Chollima@attack,misp|Sapphire Sleet@attack,misp|COPERNICIUM@attack
apt39|actor||APT39@misp,attack|Chafer@misp,attack|REMIX KITTEN@misp,attack|COBALT HICKMAN@misp|G0087@misp|Radio Serpens@misp|TA454@misp|ITG07@misp,attack|Burgundy Sandstorm@misp|?CINDER ION@misp
apt4|actor||APT4@misp|?PLA Navy@misp|MAVERICK PANDA@misp|BRONZE EDISON@misp|?SODIUM@misp|Salmon Typhoon@misp
apt40|actor||APT40@misp,attack|?TEMP.Periscope@misp,attack|?TEMP.Jumper@misp,attack|?Leviathan@misp,attack|BRONZE MOHAWK@misp,attack|GADOLINIUM@misp,attack|KRYPTONITE PANDA@misp,attack|G0065@misp|ATK29@misp|TA423@misp|Red Ladon@misp|ITG09@misp|MUDCARP@misp,attack|ISLANDDREAMS@misp|Gingham Typhoon@misp,attack|?ISLAND CASTLE@misp
apt41|actor||APT41@misp,attack|G0096@misp|TA415@misp|Grayfly@misp|?LEAD@misp|?BARIUM@misp,attack|WICKED SPIDER@misp|WICKED PANDA@misp,attack|?BRONZE ATLAS@misp|?BRONZE EXPORT@misp|Red Kelpie@misp|G0044@misp|Earth Baku@misp|?Amoeba@misp|?HOODOO@misp|Brass Typhoon@misp,attack|Winnti@misp|?Double Dragon@misp|TG-2633@misp|Leopard Typhoon@misp|?SPIRE CASTLE@misp
apt42|actor||APT42@misp,attack|UNC788@misp,attack|CALANQUE@misp|CALANQUE ION@misp
apt43>kimsuky|actor||APT43@misp
apt45|actor||APT45@misp|GRASS NEPTUNE@misp
apt5|actor||APT5@misp,attack|KEYHOLE PANDA@misp,attack|?MANGANESE@misp,attack|BRONZE FLEETWOOD@misp,attack|?TEMP.Bottle@misp|Mulberry Typhoon@misp,attack|?Poisoned Flight@misp|?BASALT CASTLE@misp|UNC2630@attack,misp
apt6|actor||APT6@misp|?1.php Group@misp
apt73|actor||APT73@misp|Eraleig@misp
apt9|actor||APT9@misp|NIGHTSHADE PANDA@misp|Red Pegasus@misp|?Group 27@misp
aptiran|actor||APTIran@misp
aptlock|malware||?Aptlock@misp
aquasecurity|vendor||Aquasecurity@kev
aquatic-panda|actor||Aquatic Panda@attack
arachna-leak|malware||?Arachna Leak@misp
arcadyan|vendor||Arcadyan@kev
arcadyan-buffalo-firmware|product|arcadyan|Arcadyan Buffalo Firmware@kev|?Buffalo Firmware@kev
arcane|malware||?Arcane@misp
arcanedoor|actor||ArcaneDoor@misp
archer-ax21|product|tp-link|Archer AX21@kev
arcrypter|malware||?Arcrypter@misp
arcserve|vendor||Arcserve@kev
arcserve-unified-data-protection|product|arcserve|Arcserve Unified Data Protection@kev|?Unified Data Protection@kev
arcus-media|malware||?Arcus Media@misp
argonauts-group|malware||?Argonauts Group@misp
argus|malware||?Argus@misp
aridviper|actor||AridViper@misp,attack|?Desert Falcon@misp,attack|?APT-C-23@misp,attack|Bearded Barbie@misp|?Two-tailed Scorpion@misp,attack|?Mantis@attack|TAG-63@attack|Grey Karkadann@attack|?Big Bang APT@attack|?Pinstripe Lightning@misp|NIOBIUM@misp|RENEGADE JACKAL@misp|?Desert Falcons@misp|?Scimitar@misp
aris-locker|malware||?Aris Locker@misp
arista|vendor||Arista@kev
arista-extensible-operating-system|product|arista|Arista Extensible Operating System@kev|?Extensible Operating System@kev
arkana-security|malware||?Arkana Security@misp
arm|vendor||?Arm@kev
arm-mali-gpu-kernel-driver|product|arm|Arm Mali GPU Kernel Driver@kev|?Mali GPU Kernel Driver@kev
arm-mali-graphics-processing-unit|product|arm|Arm Mali Graphics Processing Unit@kev|?Mali Graphics Processing Unit@kev
arm-trusted-firmware|product|arm|Arm Trusted Firmware@kev|?Trusted Firmware@kev
armage|malware||?Armage@misp
armageddon|malware||?Armageddon@misp
armalocky|malware||?ArmaLocky@misp
armored-likho|actor||Armored Likho@misp|?Eagle Werewolf@misp
array-networks|vendor||?Array Networks@kev
arrayos-ag|product|array-networks|ArrayOS AG@kev
arsium|malware||?Arsium@misp
artifex|vendor||Artifex@kev
arvinclub|malware||?Arvinclub@misp
aslan-neferler-tim|actor||Aslan Neferler Tim@misp|?Lion Soldiers Team@misp|Phantom Turk@misp
asn1-encoder|malware||?ASN1 Encoder@misp
asp-net-ajax|product|progress|ASP.NET AJAX@kev
aspera-faspex|product|ibm|Aspera Faspex@kev
assembly|malware||?Assembly@misp
astralocker|malware||?Astralocker@misp
astro-locker|malware||?Astro Locker@misp
asus|vendor||ASUS@own
asus-live-update|product|asus|ASUS Live Update@kev|?Live Update@kev
asyncrat|malware||AsyncRAT@own
ataware|malware||?Ataware@misp
atchbo|malware||?Atchbo@misp
atlas|malware||?ATLAS@misp
atlascross|actor||AtlasCross@misp
atlassian|vendor||Atlassian@own
atlassian-crowd-data-center|product|atlassian|Atlassian Crowd Data Center@kev|?Crowd Data Center@kev
atlassian-data-center|product|atlassian|Atlassian Data Center@kev|?Data Center@kev
atlassian-data-server|product|atlassian|Atlassian Data Server@kev|?Data Server@kev
atm-font-driver|product|microsoft|ATM Font Driver@kev
atomic-stealer|malware||Atomic Stealer@own|Atomic macOS Stealer@own
atomsilo|malware||?Atomsilo@misp
attor|actor||Attor@misp
audinate|vendor||Audinate@kev
audit-team|malware||?Audit Team@misp
aurora|malware||?Aurora@misp|?Zorro@misp
australian-aes|malware||?Australian-AES@misp
authy|product|twilio|Authy@kev
autoencryptor|malware||?AutoEncryptor@misp
autolocky|malware||?AutoLocky@misp
autowannacryv2|malware||?AutoWannaCryV2@misp
auuahk-ouuohk|malware||?Auuahk-Ouuohk@misp
auuploader|product|zk-framework|AuUploader@kev
avaddon|malware||?Avaddon@misp
avastvirusinfo|malware||?AvastVirusinfo@misp
avcrypt|malware||?AVCrypt@misp
aviatrix|vendor||Aviatrix@kev
aviatrix-controller|product|aviatrix|Aviatrix Controller@kev|?Controller@kev
aviatrix-controllers|product|aviatrix|Aviatrix Controllers@kev|?Controllers@kev
avivore|actor||Avivore@misp
avos|malware||?Avos@misp
avoslocker|malware||?AvosLocker@misp|?Avos@misp
aw3s0m3sc0t7|malware||?Aw3s0m3Sc0t7@misp
awaken-likho|actor||Awaken Likho@misp|?Core Werewolf@misp
aws|product|amazon|AWS@own|Amazon Web Services@own
axcrypter|malware||?AxCrypter@misp
axiom|actor||?Axiom@attack|?Group 72@attack
axxes|malware||?Axxes@misp
azazel|malware||?aZaZeL@misp
aztroteam|malware||?Aztroteam@misp
azure|product|microsoft|Azure@own
azzasec|actor||AzzaSec@misp
b0-group|malware||?b0 group@misp
b2dr|malware||?B2DR@misp
babax|malware||?Babax@misp
babuk|malware||Babuk@own
babuk-bjorka|malware||?babuk-bjorka@misp
babuk-locker|malware||?Babuk-Locker@misp
babuk-ransomsware|malware||?Babuk Ransomsware@misp
babyduck|malware||?Babyduck@misp
babylockerkz|malware||?Babylockerkz@misp
backdoordiplomacy|actor||BackdoorDiplomacy@misp,attack|BackDip@misp|CloudComputating@misp|Quarian@misp
backmydata|malware||?Backmydata@misp
bad-rabbit|malware||?Bad Rabbit@misp
badbeeteam|malware||?Badbeeteam@misp
badblock|malware||?BadBlock@misp
badencript|malware||?BadEncript@misp
badrory|actor||BadRory@misp
bahamut|actor||Bahamut@misp
baksocrypt|malware||?BaksoCrypt@misp
balbaz|malware||?Balbaz@misp
balbooa|vendor||Balbooa@kev
balbooa-forms|product|balbooa|Balbooa Forms@kev|?Forms@kev
baliluware|malware||?Baliluware@misp
balletspistol|malware||?Balletspistol@misp
bamboo-spider|actor||BAMBOO SPIDER@misp
bananacrypt|malware||?BananaCrypt@misp
bancocrypt-ht|malware||?BancoCrypt HT@misp
bandarchor|malware||?Bandarchor@misp|?Rakhni@misp
banished-kitten>void-manticore|actor||BANISHED KITTEN@misp
banks1|malware||?Banks1@misp
bansomqare-manna|malware||?BansomQare Manna@misp
barack-obama-s-ebbv|malware||?Barack Obama's EBBV@misp
barack-obama-s-everlasting-blue-blackmail-virus|malware||?Barack Obama's Everlasting Blue Blackmail Virus@misp|?Barack Obama's Blackmail Virus@misp
barracuda|vendor||Barracuda@own
barracuda-email-security|product|barracuda|Barracuda Email Security@kev|?Email Security@kev
barrax|malware||?BarRax@misp|?BarRaxCrypt@misp
bart|malware||?Bart@misp|?BaCrypt@misp|?Locky Bart@misp
basilisque-locker|malware||?Basilisque Locker@misp
bass-fes|malware||?BASS-FES@misp
batshadow|actor||BatShadow@misp
bavacai|malware||?Bavacai@misp
bazarcall|actor||BazarCall@misp|BazzarCall@misp|BazaCall@misp
bearlyfy|actor||Bearlyfy@misp|?Labubu@misp
beast|malware||?Beast@misp
beethoven|malware||?BeethoveN@misp
beijing-group|actor||Beijing Group@misp,attack|SNEAKY PANDA@misp,attack|Elderwood@misp,attack|Elderwood Gang@misp,attack|SIG22@misp|G0066@misp
belialdemon|actor||BelialDemon@misp|Matanbuchus@misp
belsen-group|actor||Belsen Group@misp
benzona|malware||?Benzona@misp
berriai|vendor||BerriAI@kev
bert|malware||?Bert@misp
best-crypt|malware||?Best Crypt@misp
bestchangeru|malware||?BestChangeRu@misp
beyondtrust|vendor||BeyondTrust@kev
beyondtrust-privileged-remote-access|product|beyondtrust|BeyondTrust Privileged Remote Access@kev|?Privileged Remote Access@kev|?PRA@kev
beyondtrust-remote-support|product|beyondtrust|BeyondTrust Remote Support@kev|?Remote Support@kev
bianlian|malware||?Bianlian@misp|?Hydra@misp
bibigun|actor||BiBiGun@misp
bidon|malware||?Bidon@misp
bifrost-gpu-kernel-driver|product|arm|Bifrost GPU Kernel Driver@cve
big-ip|product|f5|BIG-IP@own
big-panda|actor||BIG PANDA@misp
bigbobross|malware||?BigBobRoss@misp
bigbosshorse|malware||?BigBossHorse@misp
biglock|malware||?Biglock@misp
bignosa|actor||Bignosa@misp
billquick-web-suite|product|bqe|BillQuick Web Suite@kev
biotime|product|zkteco|BioTime@kev
birbware|malware||?Birbware@misp
bitbucket|product|atlassian|Bitbucket@own
bitcrypt|malware||?BitCrypt@misp
bitcrypt-2-0|malware||?BitCrypt 2.0@misp
bitcryptor|malware||?BitCryptor@misp
bitdefender|vendor||Bitdefender@own
bitkangoroo|malware||?BitKangoroo@misp
bitlocker|product|microsoft|BitLocker@own
bitpaymer|malware||?BitPaymer@misp|?FriedEx@misp|?IEncrypt@misp
bitpylock|malware||?BitPyLock@misp
bitransomware|malware||?BitRansomware@misp
bitshifter|malware||?Bitshifter@misp
bitstak|malware||?BitStak@misp
bitwarden|vendor||Bitwarden@own
bitwise-spider|actor||BITWISE SPIDER@misp
bizhack|malware||?BizHack@misp
bjorka|malware||?Bjorka@misp
bkransomware|malware||?BKRansomware@misp
black-basta|malware||Black Basta@own,misp
black-claw|malware||?Black claw@misp
black-feather|malware||?Black Feather@misp
black-nevas|malware||?Black Nevas@misp
black-ruby|malware||?Black Ruby@misp
black-witch|malware||?Black Witch@misp
black-x|malware||?Black X@misp
blackatom|actor||Blackatom@misp
blackberserk|malware||?Blackberserk@misp
blackbit|malware||?Blackbit@misp
blackbyte|malware||BlackByte@own,attack,misp|Hecamede@attack
blackbyte-crux|malware||?blackbyte-crux@misp
blackcat|malware||BlackCat@own,misp|ALPHV@own,misp|?Noberus@misp
blackfield|malware||?Blackfield@misp
blackfile|malware||?Blackfile@misp
blackfireeye|malware||?BlackFireEye@misp
blackgear|actor||Blackgear@misp|Topgear@misp|Comnie@misp
blackhat-mehtihack|malware||?BlackHat-Mehtihack@misp
blackhunt|malware||?Blackhunt@misp
blackjack|actor||?BlackJack@misp
blackkingdom|malware||?BlackKingdom@misp
blackmaskers|actor||BlackMaskers@misp|BlackMaskers Team@misp
blackmeta|actor||Blackmeta@misp|SN Blackmeta@misp
blackmist|malware||?BlackMist@misp
blackmoon|malware||?BlackMoon@misp
blackoasis|actor||BlackOasis@misp,attack|G0063@misp
blackout|malware||?Blackout@misp
blackpink|malware||?BlackPink@misp
blackrose|malware||?BlackRose@misp
blackshades-crypter|malware||?BlackShades Crypter@misp|?SilentShade@misp|?BlackShades@misp
blackshadow|malware||?Blackshadow@misp
blacksheep|malware||?BlackSheep@misp
blackshrantac|malware||?Blackshrantac@misp
blacksnake|malware||?Blacksnake@misp
blacksuit|malware||BlackSuit@own,misp
blacktail|actor||Blacktail@misp
blacktech|actor||BlackTech@misp,attack|CIRCUIT PANDA@misp|?Temp.Overboard@misp|HUAPI@misp|Palmerworm@misp,attack|G0098@misp|?T-APT-03@misp|Manga Taurus@misp|Red Djinn@misp|Earth Hundun@misp|Canary Typhoon@misp|Mobwork@misp|?CAVERN CASTLE@misp
blacktor|malware||?Blacktor@misp
blackwater|malware||?Blackwater@misp
blackwood|actor||?Blackwood@misp
blackworm|malware||?BlackWorm@misp
bladedfeline|actor||BladedFeline@misp
bladehawk|actor||BladeHawk@misp
blank|malware||?Blank@misp
blazeds|product|adobe|BlazeDS@kev
bleedgreen|malware||?BleedGreen@misp|?FireCrypt@misp
blind|malware||?Blind@misp
blitzkrieg|malware||?Blitzkrieg@misp
blocatto|malware||?Blocatto@misp
blockfile12|malware||?BlockFile12@misp
blocky|malware||?Blocky@misp
bloodjaws|malware||?BloodJaws@misp
blooper|malware||?Blooper@misp
blue-mockingbird|actor||?Blue Mockingbird@attack
blue-termite|actor||?Blue Termite@misp|?Cloudy Omega@misp|Emdivi@misp
blue-tsunami|actor||?Blue Tsunami@misp|?Black Cube@misp
bluebottle|actor||?BlueBottle@misp
bluebox|malware||?Bluebox@misp
bluecheeser|malware||?BlueCheeser@misp
blueeagle|malware||?BlueEagle@misp
bluehornet|actor||BlueHornet@misp|APT49@misp|AgainstTheWest@misp
bluerose|malware||?Bluerose@misp
bober|malware||?Bober@misp
bohrium|actor||Bohrium@misp|Smoke Sandstorm@misp|IMPERIAL KITTEN@misp
bok|malware||?BOK@misp
bonacigroup|malware||?Bonacigroup@misp
bondnet|actor||Bondnet@misp
bonsoir|malware||?Bonsoir@misp
booba-project|actor||Booba Project@misp
booba-team|malware||?Booba Team@misp
boolka|actor||Boolka@misp
boom|malware||?BooM@misp
boooamcrypt|malware||?BoooamCrypt@misp
booyah|malware||?Booyah@misp|?Salami@misp
boris-ht|malware||?Boris HT@misp
boson-spider|actor||BOSON SPIDER@misp
boss-spider|actor||BOSS SPIDER@misp|GOLD LOWELL@misp
boulder-bear|actor||Boulder Bear@misp
bourne-again-shell|product|gnu|Bourne-Again Shell@kev
bqe|vendor||?BQE@kev
bqtlock|malware||?Bqtlock@misp
br0k3r|malware||?br0k3r@misp
brain-cipher|malware||?Brain Cipher@misp
braincrypt|malware||?BrainCrypt@misp
brainlag|malware||?BrainLag@misp
bransomware|malware||?BRansomware@misp
bravox|malware||?Bravox@misp
brazenbamboo|actor||BrazenBamboo@misp
brazilian-globe|malware||?Brazilian Globe@misp
breachlaboratory|actor||BreachLaboratory@misp
brick|malware||?Brick@misp
brickr|malware||?BrickR@misp
brlock|malware||?BrLock@misp
broadcom|vendor||Broadcom@own
broadcom-brocade-fabric|product|broadcom|Broadcom Brocade Fabric@kev|?Brocade Fabric@kev
bronze-edgewood|actor||BRONZE EDGEWOOD@misp|Red Hariasa@misp
bronze-highland|actor||?BRONZE HIGHLAND@misp,attack|Evasive Panda@misp,attack|Daggerfly@misp,attack
bronze-spiral|actor||?BRONZE SPIRAL@misp
bronze-spring|actor||?BRONZE SPRING@misp|UNC302@misp
bronze-starlight|actor||?BRONZE STARLIGHT@misp,attack|SLIME34@misp|DEV-0401@misp,attack|Cinnamon Tempest@misp,attack|?Emperor Dragonfly@misp,attack
bronze-vapor|actor||?BRONZE VAPOR@misp
brotherhood|malware||?Brotherhood@misp
browlock|malware||?Browlock@misp
btcamant|malware||?BTCamant@misp
btcking|malware||?BtcKING@misp
btclocker|malware||?BTCLocker@misp|?BTC@misp
btcware-aleta|malware||?BTCWare-Aleta@misp
btcware-gryphon|malware||?BTCWare-Gryphon@misp
btcware-master|malware||?BTCWare-Master@misp
btcware-nuclear|malware||?BTCWare-Nuclear@misp
btcware-onyon|malware||?BTCWare-Onyon@misp
btcware-payday|malware||?BTCWare-PayDay@misp
btcware-wyvern|malware||?BTCWare-Wyvern@misp
bucbi|malware||?Bucbi@misp
bud|malware||?Bud@misp
buddyransome|malware||?Buddyransome@misp
budminer|actor||Budminer@misp|Budminer cyberespionage group@misp
bugware|malware||?BugWare@misp
buhtrap|actor||BuhTrap@misp
bulbacrypt-ht|malware||?BulbaCrypt HT@misp
buran|malware||?Buran@misp
buyunlockcode|malware||?BuyUnlockCode@misp
bwall|malware||?BWall@misp
bytesfromheaven|malware||?Bytesfromheaven@misp
bytetobreach|actor||ByteToBreach@misp
c0hen-locker|malware||?C0hen Locker@misp
c3rb3r|malware||?c3rb3r@misp
ca-hout|malware||?CA$HOUT@misp
cacti|vendor||?Cacti@kev
cactus|malware||?Cactus@misp
cadelle|actor||Cadelle@misp
cainxpii|malware||?CainXPii@misp
caliente-bandits|actor||Caliente Bandits@misp|TA2721@misp
callisto|actor||?Callisto@misp|COLDRIVER@misp,attack|SEABORGIUM@misp,attack|TA446@misp,attack|GOSSAMER BEAR@misp|BlueCharlie@misp|Star Blizzard@misp,attack|TAG-53@misp|?IRON FRONTIER@misp|UNC4057@misp|?Blue Callisto@misp|?COLD RELIC@misp|?Callisto Group@attack|Nahr Elbard@misp|Nahr el bared@misp
calypso|actor||?Calypso@misp|?BRONZE MEDLEY@misp|Red Lamassu@misp
camaro-dragon>mustang-panda|actor||Camaro Dragon@misp
cancer-ransomware-fake|malware||?Cancer Ransomware FAKE@misp
caracal-kitten|actor||Caracal Kitten@misp|?APT-Q-58@misp
caramel-tsunami|actor||?Caramel Tsunami@misp|SOURGUM@misp|Candiru@misp
carbanak|actor||Carbanak@attack|Anunak@attack
carderbee|actor||Carderbee@misp
cardinallizard|actor||CardinalLizard@misp
careto|actor||Careto@misp|?The Mask@misp|?Mask@misp|?Ugly Face@misp
carmine-tsunami|actor||?Carmine Tsunami@misp|DEV-0196@misp|QuaDream@misp
cashrewindo|actor||CashRewindo@misp
cassetto|malware||?Cassetto@misp
catalyst-4500-series-switches|product|cisco|Catalyst 4500 Series Switches@kev
catalyst-4500-x|product|cisco|Catalyst 4500-X@kev
catalyst-6800-series-switches|product|cisco|Catalyst 6800 Series Switches@kev
catb|malware||?Catb@misp
cavern-manticore|actor||Cavern Manticore@misp
ccecrypt|malware||?CCECrypt@misp
central-security-treatment-organization|malware||?Central Security Treatment Organization@misp
centrestack|product|gladinet|CentreStack@kev
cephalo|malware||?Cephalo@misp
cephalus|malware||?Cephalus@misp
ceranakeeper|actor||CeranaKeeper@misp
cerber|malware||?Cerber@misp|?CRBR ENCRYPTOR@misp
cerberimposter|malware||?Cerberimposter@misp
cerberos|malware||?Cerberos@misp
cerbersyslock|malware||?Cerbersyslock@misp
cerbertear|malware||?CerberTear@misp
chainedshark|actor||ChainedShark@misp|Actor240820@misp
chakracore|vendor||ChakraCore@kev
chakracore-scripting-engine|product|chakracore|ChakraCore scripting engine@kev|?scripting engine@kev
chamelgang|actor||Chamelgang@misp|CamoFei@misp
changed-files-github-action|product|tj-actions|changed-files GitHub Action@kev
chaos|malware||?Chaos@misp
charmant|malware||?Charmant@misp
charming-kitten>apt35|actor||Charming Kitten@misp,attack
chartwig|malware||?Chartwig@misp
chatgpt|product|openai|ChatGPT@own
chaya-004|actor||Chaya_004@misp
check-point|vendor||Check Point@own
check-point-quantum-gateway|product|check-point|Check Point Quantum Gateway@cve|?Quantum Gateway@cve
check-point-quantum-security|product|check-point|Check Point Quantum Security@kev|?Quantum Security@kev
check-point-security-gateway|product|check-point|Check Point Security Gateway@kev|?Security Gateway@kev
check-point-spark-gateway|product|check-point|Check Point Spark Gateway@cve|?Spark Gateway@cve
checkbox|vendor||Checkbox@kev
checkbox-survey|product|checkbox|Checkbox Survey@kev|?Survey@kev
cheers|malware||?Cheers@misp
cheerscrypt|malware||?Cheerscrypt@misp
chekyshka|malware||?Chekyshka@misp
chernolocker|malware||?ChernoLocker@misp
chernovite|actor||Chernovite@misp
chilelocker|malware||?Chilelocker@misp
chimera|actor||?Chimera@attack,misp|?Quimera Crypter@misp|?Pashka@misp
chinayunlong|malware||?ChinaYunLong@misp
chip|malware||?Chip@misp|?ChipLocker@misp
chort|malware||?Chort@misp
chrome|product|google|Chrome@own
chromium|product|google|Chromium@own
chronus-group|actor||Chronus Group@misp
chrysene>oilrig|actor||CHRYSENE@misp
cia-special-agent-767-ransomware|malware||?CIA Special Agent 767 Ransomware@misp
ciberinteligenciasv|actor||CiberInteligenciaSV@misp
cicada3301|malware||?cicada3301@misp
ciphbit|malware||?Ciphbit@misp
cipherforce|malware||?Cipherforce@misp
cipherwolf|malware||?Cipherwolf@misp
circus-spider|actor||CIRCUS SPIDER@misp
cisco|vendor||Cisco@own
cisco-adaptive-security|product|cisco|Cisco Adaptive Security@kev|?Adaptive Security@kev|?ASA@kev
cisco-asa|product|cisco|Cisco ASA@own|Adaptive Security Appliance@own|Secure Firewall Adaptive Security@own|?ASA@own
cisco-catalyst-sd-wan|product|cisco|Cisco Catalyst SD-WAN@kev|?Catalyst SD-WAN@kev
cisco-identity-services-engine|product|cisco|Cisco Identity Services Engine@kev|?Identity Services Engine@kev
cisco-ios|product|cisco|Cisco IOS@own|?IOS@own
cisco-ios-xe|product|cisco|Cisco IOS XE@own|IOS XE@own
cisco-ios-xr|product|cisco|Cisco IOS XR@own|IOS XR@own
cisco-ip-phones|product|cisco|Cisco IP Phones@kev|?IP Phones@kev
cisco-nx-os|product|cisco|Cisco NX-OS@kev|?NX-OS@kev
cisco-sd-wan|product|cisco|Cisco SD-WAN@kev|?SD-WAN@kev
cisco-secure-access-control-system|product|cisco|Cisco Secure Access Control System@kev|?Secure Access Control System@kev|?ACS@kev
cisco-secure-firewall-management-center|product|cisco|Cisco Secure Firewall Management Center@kev|?Secure Firewall Management Center@kev|?FMC@kev
cisco-secure-firewall-threat-defense|product|cisco|Cisco Secure Firewall Threat Defense@kev|?Secure Firewall Threat Defense@kev
cisco-small-business-rv|product|cisco|Cisco Small Business RV@kev|?Small Business RV@kev
cisco-smart-license-utility|product|cisco|Cisco Smart License Utility@cve|?Smart License Utility@cve
cisco-smart-licensing-utility|product|cisco|Cisco Smart Licensing Utility@kev|?Smart Licensing Utility@kev
cisco-unified-communications-manager|product|cisco|Cisco Unified Communications Manager@kev|?Unified Communications Manager@kev
cisco-xe-software|product|cisco|Cisco XE Software@kev|?XE Software@kev
citrix|vendor||Citrix@own
citrix-application-delivery-controller|product|citrix|Citrix Application Delivery Controller@kev|?Application Delivery Controller@kev|?ADC@kev
citrix-content-collaboration|product|citrix|Citrix Content Collaboration@kev|?Content Collaboration@kev
citrix-receiver-for-windows|product|citrix|Citrix Receiver for Windows@kev|?Receiver for Windows@kev
citrix-session-recording|product|citrix|Citrix Session Recording@kev|?Session Recording@kev
citrix-storefront-server|product|citrix|Citrix StoreFront Server@kev|?StoreFront Server@kev
citrix-workspace-application|product|citrix|Citrix Workspace Application@kev|?Workspace Application@kev
cityworks|product|trimble|Cityworks@kev
cl-sta-0043|actor||?CL-STA-0043@misp|Phantom Taurus@misp|?TGR-STA-0043@misp
cl-sta-0048|actor||?CL-STA-0048@misp
cl-sta-1009|actor||?CL-STA-1009@misp
cl-sta-1020|actor||?CL-STA-1020@misp
cl-sta-1087|actor||?CL-STA-1087@misp
cl-unk-1068|actor||?CL-UNK-1068@misp
claude|product|anthropic|Claude@own
clay|malware||?Clay@misp
clearwater|malware||?Clearwater@misp
cleaver|actor||?Cleaver@misp,attack|?Operation Cleaver@misp|?Op Cleaver@misp|Tarh Andishan@misp|?Alibaba@misp|TG-2889@misp,attack|G0003@misp|?Threat Group 2889@attack
cleo|vendor||Cleo@kev
clever-kitten|actor||Clever Kitten@misp|?Group 41@misp
click-me|malware||?Click Me@misp
clicocrypter|malware||?ClicoCrypter@misp
clicocrypter-2|malware||?ClicoCrypter-2@misp
cloak|malware||?Cloak@misp
cloak-su|malware||?cloak.su@misp|?Locker Leak@misp
clock|malware||?Clock@misp
clockwork-spider|actor||CLOCKWORK SPIDER@misp
clop|malware||Clop@own,misp|Cl0p@own,misp
clop-torrents|malware||?Clop Torrents@misp
cloud-software-group|vendor||?Cloud Software Group@cve
cloudbridge-virtual-wan|product|citrix|CloudBridge Virtual WAN@kev
clouded|malware||?Clouded@misp
cloudflare|vendor||Cloudflare@own
cloudguard-network|product|check-point|CloudGuard Network@cve
cloudsorcerer|actor||CloudSorcerer@misp
cloudsword|malware||?CloudSword@misp
cmd|malware||?Cmd@misp
cmd-organization|malware||?Cmd Organization@misp
cnh|malware||?CNH@misp
cobalt|actor||?Cobalt@misp|?Cobalt Group@misp,attack|?Cobalt Gang@misp,attack|GOLD KINGSWOOD@misp,attack|COBALT SPIDER@misp,attack|G0080@misp|Mule Libra@misp
cobalt-juno|actor||COBALT JUNO@misp|?APT-C-38@misp|?SABER LION@misp|TG-2884@misp
cobalt-katana|actor||COBALT KATANA@misp|Hive0081@misp|SectorD01@misp|xHunt campaign@misp|Hunter Serpens@misp
cobalt-strike|malware||Cobalt Strike@own
cobralocker|malware||?CobraLocker@misp
cockblocker|malware||?CockBlocker@misp
code-aurora|vendor||Code Aurora@kev
code-virus-ransomware|malware||?Code Virus Ransomware@misp
codefinger|actor||Codefinger@misp
codemanager|malware||?Codemanager@misp
codercrypt|malware||?CoderCrypt@misp
coin-locker|malware||?Coin Locker@misp
coinbase-cartel|actor||Coinbase Cartel@misp
coinvault|malware||?CoinVault@misp
cold-river>callisto|actor||?Cold River@misp
coldfusion|product|adobe|ColdFusion@own
colossus|malware||?Colossus@misp
comicform|actor||ComicForm@misp
common-raven|actor||?Common Raven@misp|OPERA1ER@misp|NXSMS@misp|?DESKTOP-GROUP@misp
commonransom|malware||?CommonRansom@misp
commvault|vendor||Commvault@kev
commvault-command-center|product|commvault|Commvault Command Center@kev|?Command Center@kev
comrade-circle|malware||?Comrade Circle@misp
comrade-ht|malware||?Comrade HT@misp
conference-crew|actor||?Conference Crew@misp|?CONFERENCE CASTLE@misp
conficker|malware||?CoNFicker@misp
confluence|product|atlassian|Confluence@own
confucious|actor||Confucious@misp
confucius|actor||Confucius@attack|Confucius APT@attack
connectwise|vendor||ConnectWise@kev
conquerors-electronic-army|actor||?Conquerors Electronic Army@misp
consciousness|malware||?Consciousness@misp
consoleapplication1|malware||?ConsoleApplication1@misp
contagious-interview|actor||?Contagious Interview@misp,attack|DeceptiveDevelopment@attack|Gwisin Gang@attack|Tenacious Pungsan@attack|PurpleBravo@attack|TAG-121@attack
contfr|malware||?Contfr@misp
conti|malware||Conti@own,misp
coom|malware||?Coom@misp
cooming|malware||?Cooming@misp
copy-paste|actor||?Copy-Paste@misp
copykittens|actor||CopyKittens@misp,attack|Slayer Kitten@misp|G0052@misp
coralraider|actor||CoralRaider@misp
coronavirus|malware||?CoronaVirus@misp
corruptcrypt|malware||?CorruptCrypt@misp
corsair-jackal|actor||Corsair Jackal@misp|TunisianCyberArmy@misp
cosmic-lynx|actor||?Cosmic Lynx@misp
cosmicbeetle|actor||CosmicBeetle@misp
costaricto|actor||CostaRicto@misp,attack
cotton-sandstorm|actor||Cotton Sandstorm@misp|Emennet Pasargad@misp|?Holy Souls@misp|MARNANBRIDGE@misp|?NEPTUNIUM@misp|HAYWIRE KITTEN@misp
couchdb|product|apache|CouchDB@kev
coughingdown|actor||CoughingDown@misp
coverton|malware||?Coverton@misp
covidlock|malware||?CovidLock@misp
cpanel|product||cPanel@own
cr1ptt0r|malware||?Cr1ptT0r@misp|?Criptt0r@misp|?Cr1pt0r@misp|?Cripttor@misp
craft-cms|vendor||Craft CMS@kev
craftul|malware||?Craftul@misp
crazyhunter-team|malware||?Crazyhunter Team@misp
creampie|malware||?CreamPie@misp
creeper|malware||?Creeper@misp
creepy|malware||?Creepy@misp
crestron|vendor||Crestron@kev
crimson-collective|actor||?Crimson Collective@misp
cripton|malware||?Cripton@misp
cripton7zp|malware||?Cripton7zp@misp
crosslock|malware||?Crosslock@misp
crowdstrike|vendor||CrowdStrike@own
crptxxx|malware||?Crptxxx@misp
crpx0|malware||?crpx0@misp
crushftp|vendor||CrushFTP@kev
cry0|malware||?cry0@misp
cry36|malware||?Cry36@misp
cry9|malware||?Cry9@misp
cryaki|malware||?Cryaki@misp
cryakl|malware||?Cryakl@misp
crybola|malware||?Crybola@misp
crybrazil|malware||?CryBrazil@misp
crycipher|malware||?CryCipher@misp|?PayPalGenerator2019@misp
crycryptor|malware||?CryCryptor@misp
crydroid|malware||?CryDroid@misp
cryfile|malware||?CryFile@misp
cryforme|malware||?CryForMe@misp
crying|malware||?Crying@misp
crylock|malware||?Crylock@misp|?Cryakl@misp
crylocker|malware||?CryLocker@misp|?Cry@misp|?CSTO@misp|?Central Security Treatment Organization@misp
crymore|malware||?CryMore@misp
crynox|malware||?Crynox@misp
cryp70n1c|malware||?Cryp70n1c@misp
cryp70n1c0d3|malware||?cryp70n1c0d3@misp
crypmic|malware||?CrypMIC@misp
crypren|malware||?Crypren@misp
crypt0|malware||?Crypt0@misp
crypt0-ht|malware||?Crypt0 HT@misp
crypt0l0cker|malware||?Crypt0L0cker@misp
crypt0r|malware||?Crypt0r@misp
crypt0saur|malware||?Crypt0saur@misp
crypt12|malware||?Crypt12@misp
crypt32|malware||?Crypt32@misp
crypt38|malware||?Crypt38@misp
cryptbb|malware||?Cryptbb@misp
cryptconsole|malware||?CryptConsole@misp
cryptconsole-2-0|malware||?CryptConsole 2.0@misp
cryptedpay|malware||?Cryptedpay@misp
crypter|malware||?Crypter@misp
cryptfile2|malware||?CryptFIle2@misp|?Lesli@misp
cryptfuck|malware||?CryptFuck@misp
cryptgh0st|malware||?CryptGh0st@misp
cryptinfinite|malware||?CryptInfinite@misp|?DecryptorMax@misp
cryptnet|malware||?Cryptnet@misp
crypto-blocker|malware||?Crypto-Blocker@misp
crypto-lab|malware||?Crypto_Lab@misp
crypto24|malware||?crypto24@misp
cryptoapp|malware||?CryptoApp@misp
cryptobit|malware||?CryptoBit@misp
cryptoblock-ransomware|malware||?CryptoBlock Ransomware@misp
cryptoboss|malware||?CryptoBoss@misp
cryptocat|malware||?CryptoCat@misp
cryptochameleon|actor||CryptoChameleon@misp|UNC5356@misp
cryptoclone|malware||?CryptoClone@misp
cryptodark|malware||?CryptoDark@misp
cryptodefense|malware||?CryptoDefense@misp
cryptodevil|malware||?CryptoDevil@misp
cryptofinancial|malware||?CryptoFinancial@misp|?Ranscam@misp
cryptofortress|malware||?CryptoFortress@misp
cryptogod-2017|malware||?CryptoGod 2017@misp
cryptogod-2018|malware||?CryptoGod 2018@misp
cryptographic-locker|malware||?CryptoGraphic Locker@misp
cryptohost|malware||?CryptoHost@misp|?Manamecrypt@misp|?Telograph@misp|?ROI Locker@misp
cryptojacky|malware||?CryptoJacky@misp
cryptojoker|malware||?CryptoJoker@misp
cryptokill|malware||?CryptoKill@misp
cryptolite|malware||?CryptoLite@misp
cryptolocker|malware||?CryptoLocker@misp
cryptolocker-1-0-0|malware||?CryptoLocker 1.0.0@misp
cryptolocker-5-1|malware||?CryptoLocker 5.1@misp
cryptolocker-by-ntk|malware||?CryptoLocker by NTK@misp
cryptolocker3|malware||?CryptoLocker3@misp|?Fake CryptoLocker@misp
cryptolockeremulator|malware||?CryptolockerEmulator@misp
cryptolockereu-2016|malware||?CryptoLockerEU 2016@misp
cryptoluck|malware||?CryptoLuck@misp|?YafunnLocker@misp
cryptomaniac|malware||?CryptoManiac@misp
cryptomeister|malware||?CryptoMeister@misp
cryptomix|malware||?CryptoMix@misp|?Zeta@misp
cryptomix-0000|malware||?CryptoMix-0000@misp
cryptomix-arena|malware||?CryptoMix-Arena@misp
cryptomix-azer|malware||?CryptoMix-Azer@misp
cryptomix-backup|malware||?CryptoMix-Backup@misp
cryptomix-ck|malware||?CryptoMix-CK@misp
cryptomix-coban|malware||?CryptoMix-Coban@misp
cryptomix-dll|malware||?CryptoMix-DLL@misp
cryptomix-empty|malware||?CryptoMix-Empty@misp
cryptomix-error|malware||?CryptoMix-Error@misp
cryptomix-exte|malware||?CryptoMix-Exte@misp
cryptomix-file|malware||?Cryptomix-FILE@misp
cryptomix-mole66|malware||?CryptoMix-MOLE66@misp
cryptomix-noob|malware||?CryptoMix-Noob@misp
cryptomix-ogonia|malware||?CryptoMix-Ogonia@misp
cryptomix-pirate|malware||?CryptoMix-Pirate@misp
cryptomix-revenge|malware||?CryptoMix-Revenge@misp
cryptomix-server|malware||?Cryptomix-SERVER@misp|?SERVER Cryptomix@misp
cryptomix-shark|malware||?CryptoMix-Shark@misp|?Shark CryptoMix@misp
cryptomix-system|malware||?CryptoMix-System@misp|?System CryptoMix@misp
cryptomix-tastylock|malware||?CryptoMix-Tastylock@misp|?Tastylock CryptoMix@misp
cryptomix-test|malware||?CryptoMix-Test@misp|?Test CryptoMix@misp
cryptomix-wallet|malware||?CryptoMix-Wallet@misp
cryptomix-work|malware||?Cryptomix-WORK@misp|?WORK CryptoMix@misp
cryptomix-x1881|malware||?CryptoMix-x1881@misp|?x1881 CryptoMix@misp
cryptomix-xzzx|malware||?CryptoMix-XZZX@misp|?XZZX CryptoMix@misp
cryptomix-zayka|malware||?CryptoMix-Zayka@misp|?Zayka CryptoMix@misp
crypton|malware||?Crypton@misp|?Nemesis@misp|?X3M@misp
cryptonar|malware||?CryptoNar@misp
cryptopatronum|malware||?CryptoPatronum@misp
cryptopokemon|malware||?CryptoPokemon@misp
cryptoransomeware|malware||?CryptoRansomeware@misp
cryptorbit|malware||?CryptorBit@misp
cryptorium|malware||?Cryptorium@misp
cryptoroger|malware||?CryptoRoger@misp
cryptoshadow|malware||?CryptoShadow@misp
cryptoshield-1-0|malware||?CryptoShield 1.0@misp
cryptoshield-2-0|malware||?CryptoShield 2.0@misp
cryptoshocker|malware||?CryptoShocker@misp
cryptospider|malware||?CryptoSpider@misp
cryptosweettooth|malware||?CryptoSweetTooth@misp
cryptotorlocker2015|malware||?CryptoTorLocker2015@misp
cryptotrooper|malware||?CryptoTrooper@misp
cryptoviki|malware||?CryptoViki@misp
cryptowall-1|malware||?CryptoWall 1@misp
cryptowall-2|malware||?CryptoWall 2@misp
cryptowall-3|malware||?CryptoWall 3@misp
cryptowall-4|malware||?CryptoWall 4@misp
cryptowire-ransomeware|malware||?CryptoWire Ransomeware@misp
cryptre|malware||?Cryptre@misp
cryptron|malware||?CrypTron@misp
cryptxxx|malware||?CryptXXX@misp|?CryptProjectXXX@misp
cryptxxx-2-0|malware||?CryptXXX 2.0@misp|?CryptProjectXXX@misp
cryptxxx-3-0|malware||?CryptXXX 3.0@misp|?UltraDeCrypter@misp|?UltraCrypter@misp
cryptxxx-3-1|malware||?CryptXXX 3.1@misp
crypute|malware||?Crypute@misp|?m0on@misp
crypy|malware||?CryPy@misp
crysis-xtbl|malware||?Crysis XTBL@misp
crystal|malware||?Crystal@misp
crystalcrypt|malware||?CrystalCrypt@misp
crystalray|actor||CRYSTALRAY@misp
crytekk|malware||?CryTekk@misp
cs-137|malware||?cs-137@misp
csgo|malware||?CSGO@misp
csp|malware||?CSP@misp
ctb-faker|malware||?CTB-Faker@misp|?Citroni@misp
ctb-locker-original|malware||?CTB-Locker Original@misp
ctb-locker-web|malware||?CTB-Locker WEB@misp
ctblocker|malware||?Ctblocker@misp
ctf|malware||?CTF@misp
cuba|malware||?Cuba@misp|?COLDDRAW@misp|?Fidel@misp
cuboid-sandstorm|actor||Cuboid Sandstorm@misp|DEV-0228@misp
curator|malware||?Curator@misp
curious-gorge|actor||?Curious Gorge@misp|UNC3742@misp
curly-comrades|actor||?Curly COMrades@misp
curumim|malware||?Curumim@misp
cutekitty|malware||?Cutekitty@misp
cuteransomware|malware||?CuteRansomware@misp|?my-Little@misp
cutting-kitten|actor||Cutting Kitten@misp|ITsecTeam@misp
cvlocker|malware||?CVLocker@misp
cwp|vendor||?CWP@kev
cwp-control-web-panel|product|cwp|CWP Control Web Panel@kev|?Control Web Panel@kev
cyber-alliance|actor||?Cyber Alliance@misp
cyber-anarchy-squad|actor||?Cyber.Anarchy.Squad@misp
cyber-army-of-russia-reborn|actor||Cyber Army of Russia Reborn@misp
cyber-av3ngers|actor||Cyber Av3ngers@misp|Shahid Kaveh Group@misp
cyber-berkut|actor||Cyber Berkut@misp
cyber-caliphate-army|actor||?Cyber Caliphate Army@misp|Islamic State Hacking Division@misp|?CCA@misp|?United Cyber Caliphate@misp|?UUC@misp|CyberCaliphate@misp
cyber-drill-exercise|malware||?Cyber Drill Exercise@misp|?Ransomuhahawhere@misp
cyber-fighters-of-izz-ad-din-al-qassam|actor||Cyber fighters of Izz Ad-Din Al Qassam@misp|Fraternal Jackal@misp
cyber-islamic-resistance|actor||Cyber Islamic Resistance@misp
cyber-partisans|actor||?Cyber Partisans@misp
cyber-police-ht|malware||?Cyber Police HT@misp
cyber-serp|actor||Cyber Serp@misp|UAC-0255@misp
cyber-splitter-vbs|malware||?Cyber SpLiTTer Vbs@misp|?CyberSplitter@misp
cyber-toufan|actor||Cyber Toufan@misp
cyberark|vendor||CyberArk@own
cyberdrill2|malware||?CyberDrill2@misp
cyberex|malware||?Cyberex@misp
cyberniggers|actor||CyberNiggers@misp
cyberoamos|product|sophos|CyberoamOS@kev
cyberpanel|product|cyberpersons|CyberPanel@kev
cyberpersons|vendor||CyberPersons@kev
cyberresearcher|malware||?CyberResearcher@misp
cybersccp|malware||?CyberSCCP@misp
cybersoldier|malware||?CyberSoldier@misp
cyborg|malware||?Cyborg@misp
cyclone|malware||?Cyclone@misp
cyclops|malware||?Cyclops@misp
cylance|malware||?Cylance@misp
cypherpy|malware||?CypherPy@misp
cyr-locker-ransomware|malware||?CYR-Locker Ransomware@misp
cyrat|malware||?Cyrat@misp
cyron|malware||?Cyron@misp
cyspt|malware||?Cyspt@misp
d-link|vendor||D-Link@kev
d00med|malware||?D00mEd@misp
d0glun|malware||?d0glun@misp
d2-plus-d|malware||?D2+D@misp
d4rk4rmy|malware||?d4rk4rmy@misp
dablio|malware||?Dablio@misp
daemon|vendor||?Daemon@kev
daemon-tools-lite|product|daemon|Daemon Tools Lite@kev|?Tools Lite@kev
dagger-panda|actor||DAGGER PANDA@misp|IceFog@misp|?Trident@misp|RedFoxtrot@misp|Red Wendigo@misp|?PLA Unit 69010@misp|UAT-7290@misp
dahua|vendor||Dahua@kev
daixin|malware||?Daixin@misp
daixin-team|actor||Daixin Team@misp
dalbit|actor||Dalbit@misp
dale|malware||?Dale@misp|?DaleLocker@misp
dan0n|malware||?dan0n@misp
danabot|malware||DanaBot@own
dancing-salome|actor||Dancing Salome@misp
dangeroussavanna|actor||DangerousSavanna@misp
dante-discovery|product|audinate|Dante Discovery@kev
danti|actor||Danti@misp
dark-basin|actor||?Dark Basin@misp
dark-caracal|actor||Dark Caracal@misp,attack|G0070@misp
dark-power|malware||?Dark Power@misp
dark-shinigami|malware||?Dark Shinigami@misp
darkangel|malware||?Darkangel@misp
darkbit01|malware||?Darkbit01@misp
darkcasino|actor||DarkCasino@misp
darkgaboon|actor||DarkGaboon@misp|?Vengeful Wolf@misp|room155@misp
darkgate|malware||DarkGate@own
darkhav0c|malware||?darkhav0c@misp
darkhotel|actor||DarkHotel@misp,attack|DUBNIUM@misp,attack|?Fallout Team@misp|Karba@misp|Luder@misp|Nemim@misp|Nemin@misp|Tapaoux@misp|?Pioneer@misp|?Shadow Crane@misp|?APT-C-06@misp|SIG25@misp|?TUNGSTEN BRIDGE@misp|?T-APT-02@misp|G0012@misp|ATK52@misp|?Zigzag Hail@misp,attack
darkhydrus|actor||DarkHydrus@misp,attack|LazyMeerkat@misp|G0079@misp|Obscure Serpens@misp
darkkomet|malware||?DarkKomet@misp
darklocker|malware||?DarkLocker@misp
darkodercryptor|malware||?DarkoderCryptor@misp
darkpink|actor||DarkPink@misp|Saaiwc@misp
darkraas|actor||DarkRaaS@misp
darkrace|malware||?Darkrace@misp
darkrypt|malware||?Darkrypt@misp
darkside|malware||?Darkside@misp|?BlackMatter@misp
darkspectre|actor||DarkSpectre@misp
darkvault|malware||?Darkvault@misp
darkvishnya|actor||DarkVishnya@misp,attack
darkwave|malware||?Darkwave@misp
darkylock|malware||?Darkylock@misp
dasan|vendor||Dasan@kev
dasan-gigabit-passive-optical-network|product|dasan|Dasan Gigabit Passive Optical Network@kev|?Gigabit Passive Optical Network@kev
dassault-systemes|vendor||Dassault Systèmes@kev
datacarry|malware||?Datacarry@misp
datacloud|malware||?Datacloud@misp
dataf-locker|malware||?Dataf Locker@misp
datakeeper|malware||?DataKeeper@misp
dataleak|malware||?Dataleak@misp
datebatut|malware||?Datebatut@misp
dbger|malware||?DBGer@misp
dbutil-driver|product|dell|dbutil Driver@kev
dcrtr|malware||?DCRTR@misp
dcrtr-wdm|malware||?DCRTR-WDM@misp
dcry|malware||?DCry@misp
dcs-2530l|product|d-link|DCS-2530L@kev
dcs-2670l|product|d-link|DCS-2670L@kev
dcs-930l|product|d-link|DCS-930L@kev
dd-wrt|vendor||DD-WRT@kev
dde|malware||?DDE@misp
deadbydawn|malware||?Deadbydawn@misp
deadeye-jackal|actor||Deadeye Jackal@misp|SyrianElectronicArmy@misp|?SEA@misp
deadlock|malware||?Deadlock@misp
deadsec-crypto|malware||?DeadSec-Crypto@misp
dearcry|malware||?DearCry@misp
death-bitches|malware||?Death Bitches@misp
deathgrip|malware||?Deathgrip@misp
deathnote|malware||?DeathNote@misp
deathofshadow|malware||?DeathOfShadow@misp
deathransom|malware||?DeathRansom@misp
debian|product||Debian@own
decovid19|malware||?DEcovid19@misp
decrypt-protect|malware||?DeCrypt Protect@misp
decryptfox|malware||?DecryptFox@misp
decryptiomega|malware||?DecryptIomega@misp
decryption-assistant|malware||?Decryption Assistant@misp
decservice|malware||?DecService@misp
decyourdata|malware||?DecYourData@misp
dedcryptor|malware||?DEDCryptor@misp
deep-panda|actor||Deep Panda@attack|?Shell Crew@attack|?WebMasters@attack|KungFu Kittens@attack|PinkPanther@attack|?Black Vine@attack
defray|malware||?Defray@misp
defrayx|actor||DefrayX@misp|Hive0091@misp
dell|vendor||Dell@own
delmia-apriso|product|dassault-systemes|DELMIA Apriso@kev
delphimorix|malware||?DeLpHiMoRix@misp
delta|malware||?Delta@misp
delta-electronics|vendor||?Delta Electronics@kev
denim-tsunami|actor||?Denim Tsunami@misp|KNOTWEED@misp|DSIRF@misp
deos|malware||?Deos@misp
derialock|malware||?DeriaLock@misp
derohe|malware||?DeroHE@misp
desolated|malware||?Desolated@misp
desolator|malware||?Desolator@misp
desorden-group|actor||Desorden Group@misp
desync|malware||?Desync@misp
detoxcrypto|malware||?DetoxCrypto@misp
dev-0147|actor||DEV-0147@misp
dev-0270|actor||DEV-0270@misp|Nemesis Kitten@misp|Storm-0270@misp
dev-0569|actor||DEV-0569@misp|Storm-0569@misp
dev-0586>ember-bear|actor||DEV-0586@misp
dev-0928|actor||DEV-0928@misp
dev-0950|actor||DEV-0950@misp|Lace Tempest@misp
dev-1028|actor||DEV-1028@misp
devman|malware||?Devman@misp
devman2|malware||?devman2@misp
devos|malware||?Devos@misp
dextorous-spider|actor||DEXTOROUS SPIDER@misp
dgn2200|product|netgear|DGN2200@kev
dharma|malware||?Dharma@misp
diamond|malware||?Diamond@misp
diavol|malware||?Diavol@misp
diceyf|actor||DiceyF@misp
dienet|actor||DieNet@misp|Shiite_Harvest@misp
digiever|vendor||Digiever@kev
digisom|malware||?Digisom@misp
dilmalocker|malware||?DilmaLocker@misp
dir-300|product|d-link|DIR-300@kev
dir-600|product|d-link|DIR-600@kev
dir-605|product|d-link|DIR-605@kev
dir-610|product|d-link|DIR-610@kev
dir-645|product|d-link|DIR-645@kev
dir-820|product|d-link|DIR-820@kev
dir-820l|product|d-link|DIR-820L@kev
dir-823x|product|d-link|DIR-823X@kev
dir-825-r1|product|d-link|DIR-825 R1@kev
dir-859|product|d-link|DIR-859@kev
dircrypt|malware||?DirCrypt@misp
directx|product|microsoft|DirectX@kev
direwolf|malware||?Direwolf@misp
dirtydecrypt|malware||?DirtyDecrypt@misp
dishwasher|malware||?Dishwasher@misp
diskdoctor|malware||?DiskDoctor@misp|?Scarab-DiskDoctor@misp
dispossessor|malware||?Dispossessor@misp
dizzy-panda|actor||DIZZY PANDA@misp|LadyBoyle@misp
djvu|malware||?Djvu@misp
dma-locker-1-0-2-0-3-0|malware||?DMA Locker 1.0-2.0-3.0@misp
dma-locker-4-0|malware||?DMA Locker 4.0@misp
dmalocker|malware||?DMALocker@misp
dmalocker-3-0|malware||?DMALocker 3.0@misp
dmalocker-imposter|malware||?DMALocker Imposter@misp
dnr-322l|product|d-link|DNR-322L@kev
dnransomware|malware||?DNRansomware@misp
dns-320|product|d-link|DNS-320@kev
dnspionage|actor||DNSpionage@misp|COBALT EDGEWATER@misp
docker|product||Docker@own
dodger|malware||?Dodger@misp
dogecrypt|malware||?DogeCrypt@misp
dolphintear|malware||?DolphinTear@misp
domestic-kitten|actor||Domestic Kitten@misp|?Bouncing Golf@misp,attack|?APT-C-50@misp
domino|malware||?Domino@misp
donald-trump|malware||?Donald Trump@misp
donald-trump-2|malware||?Donald Trump 2@misp
donation1|malware||?Donation1@misp
done|malware||?Done@misp
donex|malware||?Donex@misp
donotchange|malware||?DoNotChange@misp
dont-worry|malware||?Dont_Worry@misp
donut|malware||?Donut@misp
donutleaks|malware||?Donutleaks@misp
doommageddon|malware||?Doommageddon@misp
doppel-spider|actor||DOPPEL SPIDER@misp|?GOLD HERON@misp
doppelpaymer|malware||?DoppelPaymer@misp|?Pay OR Grief@misp|?BitPaymer@misp|?IEncrypt@misp|?FriedEx@misp
dopsoft|product|delta-electronics|DOPSoft@kev
dorra|malware||?DORRA@misp
dotcms|vendor||dotCMS@kev
dotnetnuke|vendor||DotNetNuke@kev
dotnodata|malware||?DotNoData@misp
dotransomware|malware||?DotRansomware@misp
dotzerocmd|malware||?DotZeroCMD@misp
dr-fucker|malware||?Dr. Fucker@misp
dr-jimbo|malware||?Dr. Jimbo@misp
dragonbreath|actor||DragonBreath@misp|?Golden Eye Dog@misp|?APT-Q-27@misp
dragonbridge|actor||Dragonbridge@misp|Spamouflage Dragon@misp
dragoncyber|malware||?Dragoncyber@misp
dragonfly>energetic-bear|actor||?Dragonfly@attack
dragonforce|malware||DragonForce@own,misp
dragonok|actor||DragonOK@misp,attack|BRONZE OVERBROOK@misp|G0017@misp|G0002@misp|Shallow Taurus@misp
dragonrank|actor||DragonRank@misp
dragonspark|actor||DragonSpark@misp
drakos|malware||?Drakos@misp
draytek|vendor||DrayTek@kev
driedsister|malware||?DriedSister@misp
driftingcloud|actor||DriftingCloud@misp
drivesurge|actor||DriveSurge@misp
dropbox|vendor||Dropbox@own
drupal|product||Drupal@own
ds-2105-pro|product|digiever|DS-2105 Pro@kev
dsl-2750b|product|d-link|DSL-2750B@kev
dsl-2760u|product|d-link|DSL-2760U@kev
dsl-cpe|product|zyxel|DSL CPE@kev
dualshot|malware||?DualShot@misp
dumb|malware||?DUMB@misp
dummyencrypter|malware||?DummyEncrypter@misp
dummylocker|malware||?DummyLocker@misp
dungeon-spider|actor||DUNGEON SPIDER@misp
dunghill|malware||?Dunghill@misp
dusk|malware||?Dusk@misp
dust-storm|actor||?Dust Storm@misp,attack|G0031@misp
dustsquad|actor||DustSquad@misp,attack|?Nomadic Octopus@misp,attack
dviide|malware||?Dviide@misp
dwl-2600ap-access-point|product|d-link|DWL-2600AP Access Point@kev
dwm-core-library|product|microsoft|DWM Core Library@kev
dxxd|malware||?DXXD@misp
dyna-crypt|malware||?DynA-Crypt@misp|?DynA CryptoLocker@misp
earth-alux|actor||Earth Alux@misp
earth-baxia|actor||Earth Baxia@misp
earth-berberoka|actor||Earth Berberoka@misp|GamblingPuppet@misp
earth-estries|actor||Earth Estries@misp
earth-freybug|actor||Earth Freybug@misp
earth-kapre|actor||Earth Kapre@misp|RedCurl@misp,attack|?Red Wolf@misp|?GOLD BLADE@misp
earth-kitsune|actor||Earth Kitsune@misp
earth-krahang|actor||Earth Krahang@misp
earth-kurma|actor||Earth Kurma@misp
earth-lamia|actor||Earth Lamia@misp|UNC5454@misp
earth-longzhi|actor||Earth Longzhi@misp|SnakeCharmer@misp
earth-lusca|actor||Earth Lusca@misp,attack|ControlX@misp,attack|TAG-22@misp,attack|FISHMONGER@misp|?BRONZE UNIVERSITY@misp|?Red Dev 10@misp|RedHotel@misp|Charcoal Typhoon@misp,attack|BountyGlad@misp|Red Scylla@misp
earth-naga|actor||Earth Naga@misp
earth-wendigo|actor||Earth Wendigo@misp
earth-yako|actor||Earth Yako@misp|Operation RestyLink@misp|Enelink@misp
ebaywall|malware||?eBayWall@misp
ebolarnsmwr|malware||?EbolaRnsmwr@misp
ec2-grouper|actor||?EC2 Grouper@misp
ech0raix|malware||?eCh0raix@misp
eclr|malware||?ECLR@misp
edalat-e-ali|actor||Edalat-e Ali@misp
edgelocker|malware||?EdgeLocker@misp
edimax|vendor||Edimax@kev
eds5000|product|lantronix|EDS5000@kev
educated-manticore|actor||Educated Manticore@misp
educrypt|malware||?EduCrypt@misp|?EduCrypter@misp
eduransom|malware||?EduRansom@misp
egalyty|malware||?Egalyty@misp
egglocker|malware||?EggLocker@misp
egregor|malware||?Egregor@misp
eitest|malware||?EiTest@misp
ekati-demo-tool|malware||?Ekati demo tool@misp
el-dorado|malware||?El Dorado@misp
el-machete|actor||?El Machete@misp,attack|?Machete@misp,attack|?machete-apt@misp|?APT-C-43@misp,attack|G0095@misp
el-polocker|malware||?El-Polocker@misp|?Los Pollos Hermanos@misp
elastic|vendor||?Elastic@kev
elasticsearch|product|elastic|Elasticsearch@kev
elcometa|malware||?Elcometa@misp
electric-panda|actor||ELECTRIC PANDA@misp
elonmusknow|malware||?Elonmusknow@misp
eloquent-panda|actor||ELOQUENT PANDA@misp
elpaco|malware||?Elpaco@misp
elusive-comet|actor||?ELUSIVE COMET@misp
embargo|malware||?Embargo@misp
embedthis|vendor||Embedthis@kev
ember-bear|actor||Ember Bear@attack|UNC2589@attack|Bleeding Bear@attack|DEV-0586@attack,misp|Cadet Blizzard@attack,misp|Frozenvista@attack|UAC-0056@attack|Ruinous Ursa@misp
embrago|malware||?Embrago@misp
emg2926|product|zyxel|EMG2926@kev
emotet|malware||Emotet@own
enc1|malware||?Enc1@misp
enciphered|malware||?Enciphered@misp
encoder-xxxx|malware||?Encoder.xxxx@misp|?Trojan.Encoder.6491@misp
encodercsl|malware||?EncoderCSL@misp
encrypt|malware||?EnCrypt@misp
encryptedbatch|malware||?EncryptedBatch@misp
encrypthub|malware||?Encrypthub@misp
encryptile|malware||?EncrypTile@misp
encryptojjs|malware||?encryptoJJS@misp
encryptserver2018|malware||?EncryptServer2018@misp
encryptss77|malware||?Encryptss77@misp|?SFX Monster@misp
endurance|malware||?Endurance@misp
energetic-bear|actor||ENERGETIC BEAR@misp,attack|BERSERK BEAR@misp,attack|ALLANITE@misp|?CASTLE@misp|DYMALLOY@misp,attack|TG-4192@misp,attack|?Dragonfly@misp,attack|?Crouching Yeti@misp,attack|?Group 24@misp|Havex@misp|?Koala Team@misp|?IRON LIBERTY@misp,attack|G0035@misp|ATK6@misp|ITG15@misp|?BROMINE@misp,attack|Blue Kraken@misp|Ghost Blizzard@misp,attack|?Dragonfly 2.0@attack|?TEMP.Isotope@attack
enigma|malware||?Enigma@misp
enigma-2|malware||?Enigma 2@misp
enjey|malware||?Enjey@misp
enjeycrypter|malware||?EnjeyCrypter@misp
enkripsipc|malware||?EnkripsiPC@misp|?IDRANSOMv3@misp|?Manifestus@misp
ensiko|malware||?Ensiko@misp
enterprise-linux|product|red-hat|Enterprise Linux@cve
entra-id|product|microsoft|Entra ID@own|Entra@own|Azure AD@own
entropy|malware||?Entropy@misp
enybeny-nuclear|malware||?EnyBeny Nuclear@misp
enybenycrypt|malware||?EnybenyCrypt@misp
enybenyhorsuke|malware||?EnyBenyHorsuke@misp
eoeo|malware||?EOEO@misp
ep918|malware||?Ep918@misp
epically|malware||?EPICALLY@misp
epoblockl|malware||?Epoblockl@misp
epsilon|malware||?Epsilon@misp
equation>equation-group|actor||?Equation@attack
equation-group|actor||Equation Group@own,misp|Tilded Team@misp|EQGRP@misp|G0020@misp|?Equation@attack
eraleign|malware||?Eraleign@misp|?Apt73@misp
erebus|malware||?Erebus@misp
erebus-2017|malware||?Erebus 2017@misp
erica2020|malware||?Erica2020@misp
eris|malware||?Eris@misp
erlang|vendor||Erlang@kev
eruption|malware||?Eruption@misp
eset|vendor||ESET@own
eslint-config-prettier|product|prettier|eslint-config-prettier@kev
esmeralda|malware||?Esmeralda@misp
estemani|malware||?Estemani@misp
esxi|product|vmware|ESXi@own
eternal|malware||?Eternal@misp
eternity|malware||?Eternity@misp
euclid|malware||?Euclid@misp
evasive-ht|malware||?Evasive HT@misp
evasive-panda>bronze-highland|actor||Evasive Panda@misp
everbe|malware||?Everbe@misp
everest|malware||?Everest@misp
evil-corp|actor||Evil Corp@own,misp,attack|?GOLD DRAKE@misp|INDRIK SPIDER@misp,attack|Manatee Tempest@misp,attack|DEV-0243@attack|UNC2165@attack
evilbyte|actor||Evilbyte@misp
evilnum|actor||Evilnum@misp,attack|DeathStalker@misp|TA4563@misp|Jointworm@misp|KNOCKOUT SPIDER@misp
evilpost|actor||EvilPost@misp
eviltraffic|actor||EvilTraffic@misp|Operation EvilTraffic@misp
evilweb|actor||EvilWeb@misp
excobalt|actor||ExCobalt@misp
executioner|malware||?Executioner@misp
executionerplus|malware||?ExecutionerPlus@misp
exerwa-ctf|malware||?Exerwa CTF@misp
exfilsquad|actor||ExfilSquad@misp
exiftool|product|perl|Exiftool@kev
exim|vendor||Exim@kev
exim-internet-mailer|product|exim|Exim Internet Mailer@kev|?Internet Mailer@kev
exim-mail-transfer-agent|product|exim|Exim Mail Transfer Agent@kev|?Mail Transfer Agent@kev|?MTA@kev
exitium|malware||?Exitium@misp
exocrypt-xtc|malware||?Exocrypt XTC@misp
exolock|malware||?ExoLock@misp
exorcist|malware||?Exorcist@misp
exotic|malware||?Exotic@misp
exotic-lily|actor||?EXOTIC LILY@misp,attack|DEV-0413@misp
expboot|malware||?ExpBoot@misp
explorer|malware||?Explorer@misp
extortion-scam|malware||?Extortion Scam@misp|?Sextortion Scam@misp
extractor|malware||?Extractor@misp
eyecry|malware||?Eyecry@misp
eyesofnetwork|vendor||EyesOfNetwork@kev
eylamo|malware||?EyLamo@misp
ezdz|malware||?EZDZ@misp
f5|vendor||F5@own
f5-big-iq-centralized-management|product|f5|F5 BIG-IQ Centralized Management@kev|?BIG-IQ Centralized Management@kev
fabiansomware|malware||?Fabiansomware@misp
fabsyscrypto|malware||?FabSysCrypto@misp
facebook|product|meta|Facebook@own
facebook-ht|malware||?Facebook HT@misp
fadesoft|malware||?Fadesoft@misp
fail0verflow|actor||Fail0verflow@misp|Team Twiizer@misp
fairware|malware||?Fairware@misp
faizal|malware||?Faizal@misp
fakben|malware||?Fakben@misp
fake-cerber|malware||?Fake Cerber@misp
fake-dma|malware||?Fake DMA@misp
fake-globe|malware||?Fake Globe@misp|?Globe Imposter@misp
fake-locky|malware||?Fake Locky@misp|?Locky Impersonator@misp
fakecryptolocker|malware||?FakeCryptoLocker@misp
fakersa|malware||?Fakersa@misp
fantom|malware||?Fantom@misp|?Comrad Circle@misp
farattack|malware||?Farattack@misp
fargo|malware||?Fargo@misp
fartplz|malware||?FartPlz@misp
fastcash|actor||FASTCash@misp
fastwind|malware||?Fastwind@misp
fatpipe|vendor||FatPipe@kev
faust|malware||?Faust@misp
fblocker|malware||?FBLocker@misp
fcp|malware||?FCP@misp
fcrypt|malware||?FCrypt@misp
fct|malware||?FCT@misp
femwar02|actor||Femwar02@misp
fenixlocker|malware||?FenixLocker@misp
fenrir|malware||?Fenrir@misp
ferocious-kitten|actor||Ferocious Kitten@misp,attack
file-frozr|malware||?FILE FROZR@misp
file-ripper|malware||?File Ripper@misp
file-spider|malware||?File Spider@misp|?Spider@misp
filecoder|malware||?FileCoder@misp|?FindZip@misp|?Patcher@misp
fileengineering|malware||?FileEngineering@misp
filefuck|malware||?FileFuck@misp
fileice-ransomware-survey|malware||?Fileice Ransomware Survey@misp
filelocker|malware||?FileLocker@misp
filesl0cker|malware||?FilesL0cker@misp
filezen|product|soliton|FileZen@kev
fin1|actor||FIN1@misp
fin10|actor||FIN10@misp,attack|G0051@misp
fin11|actor||FIN11@misp|?TEMP.Warlock@misp|UNC902@misp|?RAZOR COMET@misp
fin13|actor||FIN13@misp,attack|TG2003@misp|?Elephant Beetle@misp,attack
fin5|actor||FIN5@misp,attack|G0053@misp
fin6|actor||FIN6@misp,attack|SKELETON SPIDER@misp,attack|ITG08@misp,attack|MageCart Group 6@misp,attack|?White Giant@misp|GOLD FRANKLIN@misp|ATK88@misp|G0037@misp|Camouflage Tempest@misp,attack|TA4557@misp|Storm-0538@misp|?SQUID COMET@misp|?TAAL@attack
fin7|actor||FIN7@misp,attack|CARBON SPIDER@misp,attack|GOLD NIAGARA@misp,attack|?Calcium@misp|ATK32@misp|G0046@misp|G0008@misp|Coreid@misp|Sangria Tempest@misp,attack|?ELBRUS@misp,attack|JokerStash@misp|?WILD COMET@misp|ITG14@attack
fin8|actor||FIN8@misp,attack|ATK113@misp|G0061@misp|?PUNCH COMET@misp|Syssphinx@attack
findzip|malware||?FindZip@misp
firebox|product|watchguard|Firebox@kev
firecrypt|malware||?FireCrypt@misp
firefox|product|mozilla|Firefox@own
firepower-threat-defense|product|cisco|Firepower Threat Defense@kev
fishing-elephant|actor||?Fishing Elephant@misp|?Outrider Tiger@misp
fishmedley|actor||FishMedley@misp
flamingo|malware||?Flamingo@misp
flash-kitten|actor||Flash Kitten@misp
flasharray|product|pure-storage|FlashArray@cve
flatcher3|malware||?Flatcher3@misp
flatchestware|malware||?FlatChestWare@misp
flax-typhoon|actor||Flax Typhoon@misp|Ethereal Panda@misp|Storm-0919@misp
fletchen|malware||?Fletchen@misp
flexplm|product|ptc|FlexPLM@kev
flink|product|apache|Flink@kev
flkr|malware||?FLKR@misp
flotera|malware||?Flotera@misp
flowencrypt|malware||?FlowEncrypt@misp
flowerstorm|actor||FlowerStorm@misp
fluffy-tar|malware||?Fluffy-TAR@misp
flying-kitten|actor||Flying Kitten@misp,attack|SaffronRose@misp|AjaxSecurityTeam@misp,attack|?Group 26@misp|Sayad@misp|?Operation Woolen-Goldfish@attack|AjaxTM@attack|Rocket Kitten@attack|?Operation Saffron Rose@attack
flyingyeti|actor||FlyingYeti@misp|Storm-1837@misp
flyper|malware||?Flyper@misp
fog|malware||?Fog@misp
fonco|malware||?Fonco@misp
fonixcrypter|malware||?FonixCrypter@misp
forgerock|vendor||ForgeRock@kev
forgerock-access-management|product|forgerock|ForgeRock Access Management@kev|?Access Management@kev
forma|malware||?Forma@misp
formbook|malware||FormBook@own
fortiadc|product|fortinet|FortiADC@kev
fortianalyzer|product|fortinet|FortiAnalyzer@own
forticlient|product|fortinet|FortiClient@own
forticloud|product|fortinet|FortiCloud@own
fortigate|product|fortinet|FortiGate@own
fortimanager|product|fortinet|FortiManager@kev
fortinet|vendor||Fortinet@own
fortios|product|fortinet|FortiOS@own
fortiproxy|product|fortinet|FortiProxy@kev
fortisandbox|product|fortinet|FortiSandbox@kev
fortisiem|product|fortinet|FortiSIEM@own
fortiweb|product|fortinet|FortiWeb@kev
fortra|vendor||Fortra@kev
fortunecookie|malware||?FortuneCookie@misp
fox-kitten|actor||Fox Kitten@misp,attack|PIONEER KITTEN@misp,attack|PARISITE@misp,attack|UNC757@misp,attack|Lemon Sandstorm@misp,attack|RUBIDIUM@misp,attack
fox-tempest|actor||Fox Tempest@misp
foxy|malware||?Foxy@misp
foxy-panda|actor||FOXY PANDA@misp
frag|malware||?Frag@misp
frankenstein|actor||Frankenstein@attack
free-freedom|malware||?Free-Freedom@misp|?Roga@misp
freebsd|product||FreeBSD@own
freecivilian|malware||?Freecivilian@misp
freeme|malware||?Freeme@misp|?Freezing@misp
freepbx|product|sangoma|FreePBX@kev
freetype|vendor||FreeType@kev
freeworld|malware||?Freeworld@misp
frog|malware||?Frog@misp
frostyneighbor|actor||FrostyNeighbor@misp
frozen|malware||?Frozen@misp
frozrlock|malware||?FrozrLock@misp
frs|malware||?FRS@misp
fs0ciety-locker|malware||?Fs0ciety Locker@misp
fscrypt|malware||?FScrypt@misp
fsociety|malware||?FSociety@misp
fsteam|malware||?Fsteam@misp
ftcode|malware||?FTCode@misp
fucksociety|malware||?FuckSociety@misp
fuckthesystem|malware||?FuckTheSystem@misp
fuel-cms|vendor||Fuel CMS@kev
fulcrumsec|actor||FulcrumSec@misp
funfact|malware||?FunFact@misp
funksec|actor||FunkSec@misp
fury|malware||?Fury@misp
fusion|malware||?Fusion@misp
fusioncore|actor||FusionCore@misp
fusob|malware||?Fusob@misp
fuxsocy-encryptor|malware||?FuxSocy Encryptor@misp
fxc|vendor||?FXC@kev
fxmsp|actor||Fxmsp@misp
galacti-crypter|malware||?Galacti-Crypter@misp
gallium|actor||?GALLIUM@misp,attack|?Red Dev 4@misp|Alloy Taurus@misp|Granite Typhoon@misp,attack|PHANTOM PANDA@misp
gallmaker|actor||Gallmaker@misp,attack
gamacopy|actor||GamaCopy@misp
gamaredon|actor||Gamaredon@own|Gamaredon Group@misp,attack|?ACTINIUM@misp,attack|DEV-0157@misp,attack|Blue Otso@misp|BlueAlpha@misp|G0047@misp|IRON TILDEN@misp,attack|PRIMITIVE BEAR@misp,attack|Shuckworm@misp,attack|Trident Ursa@misp|UAC-0010@misp|Winterflounder@misp|Aqua Blizzard@misp,attack|Armageddon@attack|NastyShrew@attack
gamaredon-group>gamaredon|actor||Gamaredon Group@misp,attack
gambleforce|actor||GambleForce@misp
gameover|malware||?GameOver@misp
gamma|malware||?GammA@misp
gammax|actor||Gammax@misp
gandcrab|malware||?GandCrab@misp
gangbang|malware||?Gangbang@misp
garrantydecrypt|malware||?Garrantydecrypt@misp
garryweber|malware||?GarryWeber@misp
gc01|actor||GC01@misp|?Golden Chickens@misp|Golden Chickens01@misp
gc02|actor||GC02@misp|?Golden Chickens@misp|Golden Chickens02@misp
gc47|malware||?GC47@misp
gcman|actor||GCMAN@misp,attack|G0036@misp
gd-lockersec|malware||?Gd Lockersec@misp
gelsemium|actor||Gelsemium@misp,attack
gemini|product|google|Gemini@own
geminis3|malware||?Geminis3@misp
gendarmerie|malware||?Gendarmerie@misp
genesis|malware||?Genesis@misp
geneve|malware||?Geneve@misp
genobot|malware||?Genobot@misp
geoserver|product|osgeo|GeoServer@kev
geovision|vendor||GeoVision@kev
gerber-ransomware-1-0|malware||?Gerber Ransomware 1.0@misp
gerber-ransomware-3-0|malware||?Gerber Ransomware 3.0@misp
germanwiper|malware||?GermanWiper@misp
getcrypt|malware||?GetCrypt@misp
ghost|malware||?Ghost@misp
ghost-jackal|actor||Ghost Jackal@misp
ghost-stadium|actor||?GHOST STADIUM@misp
ghostcrypt|malware||?GhostCrypt@misp
ghostemperor>salt-typhoon|actor||GhostEmperor@misp
ghostencryptor|malware||?GhosTEncryptor@misp
ghosthammer|malware||?GhostHammer@misp
ghostnet|actor||GhostNet@misp|?Snooping Dragon@misp
ghostr|actor||GhostR@misp
ghostredirector|actor||GhostRedirector@misp
ghostscript|product|artifex|Ghostscript@kev
ghostsec|actor||GhostSec@misp|?Ghost Security@misp
ghostwriter|actor||?Ghostwriter@misp|UNC1151@misp|TA445@misp|PUSHCHA@misp|Storm-0257@misp|DEV-0257@misp|UAC-0057@misp
gibberish|malware||?Gibberish@misp
gibberish-panda|actor||GIBBERISH PANDA@misp
gibon|malware||?Gibon@misp
gigabyte|vendor||?GIGABYTE@kev
gingerbread|malware||?Gingerbread@misp
git|product||Git@own
github|vendor||GitHub@own
github-actions|product|github|GitHub Actions@own
github-copilot|product|github|GitHub Copilot@own
gitlab|vendor||GitLab@kev
gitlab-ce-ee|product|gitlab|GitLab CE/EE@kev|?CE/EE@kev
gitloker|actor||Gitloker@misp
giyotin|malware||?Giyotin@misp
gladinet|vendor||Gladinet@kev
gladius|malware||?Gladius@misp
globalprotect|product|palo-alto-networks|GlobalProtect@own
globalsecretgroup|actor||GlobalSecretGroup@misp
globe|malware||?Globe@misp
globe-v1|malware||?Globe v1@misp|?Purge@misp
globe2|malware||?Globe2@misp|?Purge@misp
globe3|malware||?Globe3@misp|?Purge@misp
globeimposter|malware||?GlobeImposter@misp
gmail|product|google|Gmail@own
gnl-locker|malware||?GNL Locker@misp
gnosticplayers|actor||Gnosticplayers@misp
gnu|vendor||?GNU@kev
gnu-bash|product|gnu|GNU Bash@kev|?Bash@kev
gnu-c-library|product|gnu|GNU C Library@kev|?C Library@kev
goahead|product|embedthis|GoAhead@kev
goanywhere-mft|product|fortra|GoAnywhere MFT@kev
goblin-panda|actor||GOBLIN PANDA@misp|Conimes@misp|Cycldek@misp
gocryptolocker|malware||?GoCryptoLocker@misp
god-crypt-joke|malware||?God Crypt Joke@misp|?Godsomware v1.0@misp|?Ransomware God Crypt@misp
godra|malware||?Godra@misp
goffee|actor||GOFFEE@misp
gog|malware||?GOG@misp
gogoogle|malware||?GoGoogle@misp
gogs|vendor||Gogs@kev
gohack|malware||?GoHack@misp
gold-burlap|actor||?GOLD BURLAP@misp|CYBORG SPIDER@misp
gold-cabin|actor||?GOLD CABIN@misp,attack|Shakthak@misp|TA551@misp,attack|ATK236@misp|G0127@misp|Monster Libra@misp|Shathak@attack
gold-dupont|actor||GOLD DUPONT@misp|SPRITE SPIDER@misp
gold-evergreen|actor||?GOLD EVERGREEN@misp
gold-fairfax|actor||GOLD FAIRFAX@misp
gold-flanders|actor||GOLD FLANDERS@misp
gold-galleon|actor||?GOLD GALLEON@misp
gold-garden|actor||?GOLD GARDEN@misp
gold-mansard|actor||?GOLD MANSARD@misp
gold-northfield|actor||GOLD NORTHFIELD@misp
gold-prelude>mustard-tempest|actor||?GOLD PRELUDE@misp
gold-rebellion|actor||?GOLD REBELLION@misp|WANDERING SPIDER@misp|?White Dev 115@misp|Dark Scorpius@misp
gold-riverview|actor||GOLD RIVERVIEW@misp
gold-skyline|actor||?GOLD SKYLINE@misp
gold-southfield|actor||GOLD SOUTHFIELD@misp,attack|Pinchy Spider@attack,misp
gold-symphony|actor||?GOLD SYMPHONY@misp
gold-waterfall|actor||?GOLD WATERFALL@misp
gold-winter|actor||?GOLD WINTER@misp
golden-axe|malware||?Golden Axe@misp
goldeneye|malware||?GoldenEye@misp
goldenjackal|actor||GoldenJackal@misp
goldfactory|actor||GoldFactory@misp
gomasom|malware||?Gomasom@misp
gomme|malware||?Gomme@misp
gonnacry-ransmware|malware||?GonnaCry Ransmware@misp
good-day|malware||?Good Day@misp
goofed-ht|malware||?Goofed HT@misp
google|vendor||Google@own
google-cloud|product|google|Google Cloud@own|GCP@own
google-dawn|product|google|Google Dawn@kev|?Dawn@kev
google-pixel|product|google|Google Pixel@own|?Pixel@own
google-play|product|google|Google Play@own|Play Store@own
google-workspace|product|google|Google Workspace@own
goopic|malware||?Goopic@misp
gootloader|malware||GootLoader@own
gopher|malware||?Gopher@misp
gopherwhisper|actor||GopherWhisper@misp
goransom-poc|malware||?GoRansom POC@misp
gorgon|malware||?Gorgon@misp
gorilla|actor||?Gorilla@misp
gotcha|malware||?Gotcha@misp
gottacry|malware||?GottaCry@misp
goznym|actor||GozNym@misp
gpaa|malware||?GPAA@misp
gpgqwerty|malware||?GPGQwerty@misp
grafana|vendor||Grafana@kev|Grafana Labs@kev
grandstream|vendor||Grandstream@kev
graphapi|product|owncloud|graphapi@kev
gray-sandstorm|actor||Gray Sandstorm@misp|DEV-0343@misp
graybravo|actor||GrayBravo@misp|TAG-150@misp
graycharlie|actor||GrayCharlie@misp
grayling|actor||Grayling@misp
greedybear|actor||GreedyBear@misp
greenbug|actor||Greenbug@misp
greenspot|actor||GreenSpot@misp|PoisonVine@misp|?APT-Q-20@misp
gref|actor||?GREF@misp
gremit|malware||?Gremit@misp
grep|malware||?Grep@misp
greyenergy|actor||GreyEnergy@misp
greystars|malware||?Greystars@misp
greyvibe|actor||GreyVibe@misp
grief|malware||?Grief@misp
grim-spider|actor||GRIM SPIDER@misp|GOLD ULRICK@misp
grinch|malware||?Grinch@misp
grodexcrypt|malware||?GrodexCrypt@misp
groove|malware||?Groove@misp
groundbait|actor||Groundbait@misp
group5|actor||Group5@misp,attack|G0043@misp
grujarsorium|malware||?GrujaRSorium@misp
gruxer|malware||?Gruxer@misp
gtfire|actor||GTFire@misp
gtg-1002|actor||GTG-1002@misp
guacamaya|actor||Guacamaya@misp
gunra|malware||?Gunra@misp
guru-spider|actor||GURU SPIDER@misp
guscrypter|malware||?GusCrypter@misp
guster|malware||?Guster@misp
gwisin|malware||?Gwisin@misp
gwisinlocker|malware||?GwisinLocker@misp
gx40|malware||?GX40@misp
h34rtbl33d|malware||?H34rtBl33d@misp
hackdoorcrypt3r|malware||?HackdoorCrypt3r@misp
hackedlocker|malware||?HackedLocker@misp
hacking-team|actor||?Hacking Team@misp
hades|malware||?Hades@misp
hafnium|actor||?HAFNIUM@misp,attack|ATK233@misp|G0125@misp|?Operation Exchange Marauder@misp,attack|?Red Dev 13@misp|Silk Typhoon@misp,attack|MURKY PANDA@misp
hagga|actor||Hagga@misp|Aggah@misp|TH-157@misp
hakbit|malware||?Hakbit@misp
halloware|malware||?Halloware@misp
handala|actor||Handala@misp
happycrypter|malware||?HappyCrypter@misp
happydayzz|malware||?HappyDayzz@misp
harasom|malware||?Harasom@misp
haron|malware||?Haron@misp
hashicorp|vendor||HashiCorp@own
hashicorp-boundary|product|hashicorp|HashiCorp Boundary@cve|?Boundary@cve
havoc|malware||?Havoc@misp|?HavocCrypt@misp
haxerboi|malware||?Haxerboi@misp
haze|malware||?Haze@misp
hazy-tiger|actor||?HAZY TIGER@misp|?Bitter@misp,attack|?T-APT-17@misp,attack|?APT-C-08@misp|Orange Yali@misp|TA397@misp
hc6|malware||?HC6@misp
hc7|malware||?HC7@misp
hcrypto|malware||?HCrypto@misp
hddcryptor|malware||?HDDCryptor@misp|?Mamba@misp
hdlocker|malware||?HDLocker@misp
head-mare|actor||?Head Mare@misp
heimdall|malware||?Heimdall@misp
hellcat|malware||?Hellcat@misp
helldown|malware||?Helldown@misp
hellhounds|actor||HellHounds@misp
hellogookie|malware||?Hellogookie@misp
hellokitty|malware||?HelloKitty@misp|?FiveHands@misp
helloxd|malware||?HelloXD@misp
hellsing|actor||Hellsing@misp
help-ausi|malware||?HELP@AUSI@misp
help-dcfile|malware||?Help_dcfile@misp
help-restoremydata|malware||?help_restoremydata@misp
helpme|malware||?HelpMe@misp
henbox|actor||HenBox@misp
herbst|malware||?Herbst@misp
hermes|malware||?Hermes@misp
hermes837|malware||?Hermes837@misp
hermesvirus-ht|malware||?HermesVirus HT@misp
heropoint|malware||?Heropoint@misp
hexagonalrodent|actor||HexagonalRodent@misp
hezb|actor||Hezb@misp|?Mimo@misp
hiddenart|actor||HiddenArt@misp
hiddenbeer|malware||?HiddenBeer@misp
hiddentear|malware||?HiddenTear@misp|?Cryptear@misp|?EDA2@misp
higaisa|actor||Higaisa@misp,attack
hikki-chan|actor||HikkI-Chan@misp
hikvision|vendor||Hikvision@kev
hikvision-security-cameras-web-server|product|hikvision|Hikvision Security cameras web server@kev|?Security cameras web server@kev
hildacrypt|malware||?Hildacrypt@misp
himalayaa|malware||?Himalayaa@misp
hitachi-vantara|vendor||Hitachi Vantara@kev
hitler|malware||?Hitler@misp
hive|malware||?Hive@misp
hive-0145|actor||HIVE-0145@misp
hive0117|actor||Hive0117@misp
hive0137|actor||Hive0137@misp
hive0163|actor||Hive0163@misp
hog|malware||?Hog@misp
holidaycheer|malware||?HolidayCheer@misp
hollowquill|actor||HollowQuill@misp
hollycrypt|malware||?Hollycrypt@misp
holycrypt|malware||?HolyCrypt@misp
holyghost|malware||?Holyghost@misp
homeland-justice>void-manticore|actor||?HomeLand Justice@misp
honeybee|actor||?Honeybee@misp,attack|G0072@misp
honor|malware||?Honor@misp
hookads|actor||HookAds@misp
horizon-daas|product|vmware|Horizon DaaS@kev
horros|malware||?Horros@misp
hotarus|malware||?Hotarus@misp
houken|actor||Houken@misp
hound-spider|actor||HOUND SPIDER@misp
houndstooth-typhoon|actor||Houndstooth Typhoon@misp|HASSIUM@misp|DRAGNET PANDA@misp|Isoon@misp|Deepclif@misp
howareyou|malware||?HowAreYou@misp
hp|vendor||HP@own|Hewlett Packard@own
hp-identity-driven-manager|product|hp|HP Identity Driven Manager@kev|?Identity Driven Manager@kev|?IDM@kev
hpe|vendor||HPE@own|Hewlett Packard Enterprise@own
hpe-ilo-4|malware||?HPE iLO 4@misp
hsharada|malware||?HSHARADA@misp
htcryptor|malware||?HTCryptor@misp
http-sys|product|microsoft|HTTP.sys@kev
huawei|vendor||Huawei@own
hucky|malware||?Hucky@misp|?Hungarian Locky@misp
hugegraph-server|product|apache|HugeGraph-Server@kev
hugeme|malware||?HugeMe@misp
hugging-face|vendor||Hugging Face@own
hummingbad|actor||HummingBad@misp
hunt3r-kill3rs|actor||Hunt3r Kill3rs@misp
hunters|malware||?Hunters@misp|?Hunters International@misp
hurricane-panda|actor||HURRICANE PANDA@misp
hyadina|actor||Hyadina@misp
hydra|malware||?Hydra@misp
hydracrypt|malware||?HydraCrypt@misp
hyflock|malware||?Hyflock@misp
hyper-v|product|microsoft|Hyper-V@own
hyperflex-hx|product|cisco|HyperFlex HX@kev
ibm|vendor||IBM@own
ibm-data-risk-manager|product|ibm|IBM Data Risk Manager@kev|?Data Risk Manager@kev
ibm-planning-analytics|product|ibm|IBM Planning Analytics@kev|?Planning Analytics@kev
ibm-server-hypervisor|product|ibm|IBM Server Hypervisor@kev|?Server Hypervisor@kev
ic-7100|product|edimax|IC-7100@kev
icagenda|vendor||iCagenda@kev
icarus|malware||?Icarus@misp
icedid|malware||IcedID@own
icefire|malware||?Icefire@misp
icepeony|actor||IcePeony@misp
icloud|product|apple|iCloud@own
ietf|vendor||?IETF@kev
ietf-http-2|product|ietf|IETF HTTP/2@kev|?HTTP/2@kev
ietf-service-location-protocol|product|ietf|IETF Service Location Protocol@kev|?Service Location Protocol@kev|?SLP@kev
ifn643|malware||?IFN643@misp
igel|vendor||?IGEL@kev
ignite-realtime|vendor||Ignite Realtime@kev
igotyou|malware||?IGotYou@misp
igza4c|malware||?iGZa4C@misp
ilelection2020|malware||?ILElection2020@misp
ilock|malware||?iLock@misp
ilocklight|malware||?iLockLight@misp
imagemagick|vendor||ImageMagick@kev
immuni|malware||?Immuni@misp
imn-crew|malware||?Imn Crew@misp
impersonating-panda|actor||IMPERSONATING PANDA@misp
ims00ry|malware||?Ims00ry@misp
imsorry|malware||?ImSorry@misp
inc-ransom|malware||INC Ransom@own,attack,misp|INC Ransomware@own|GOLD IONIC@attack
incanto|malware||?Incanto@misp
inception-framework|actor||?Inception Framework@misp,attack|Clean Ursa@misp|?Cloud Atlas@misp,attack|?OXYGEN@misp|G0100@misp|ATK116@misp|Blue Odin@misp|?Inception@attack
indigozebra|actor||IndigoZebra@misp,attack
indohaxsec-team|actor||INDOHAXSEC TEAM@misp
indrik|malware||?Indrik@misp
indrik-spider>evil-corp|actor||INDRIK SPIDER@misp,attack
inducvirus|malware||?InducVirus@misp
indusoft|vendor||InduSoft@kev
indusoft-web-studio|product|indusoft|InduSoft Web Studio@kev|?Web Studio@kev
inetutils|product|gnu|InetUtils@kev
infinitylock|malware||?InfinityLock@misp
infodot|malware||?InfoDot@misp
infosphere-biginsights|product|ibm|InfoSphere BigInsights@kev
infrastructure-destruction-squad|actor||?Infrastructure Destruction Squad@misp|?Dark Engine@misp
infy|actor||Infy@misp|?Operation Mermaid@misp|Prince of Persia@misp|Foudre@misp
inj3ctor3|actor||INJ3CTOR3@misp
inpivx|malware||?INPIVX@misp
input-method-editor-japanese|product|microsoft|Input Method Editor Japanese@kev
insane|malware||?Insane@misp
insanecrypt|malware||?InsaneCrypt@misp
insomnia|malware||?Insomnia@misp
instagram|product|meta|Instagram@own
installpay|malware||?InstallPay@misp
inteid|actor||Inteid@misp
intel|vendor||?Intel@own
intel-active-management-technology|product|intel|Intel Active Management Technology@kev|?Active Management Technology@kev|?AMT@kev
intel-small-business-technology|product|intel|Intel Small Business Technology@kev|?Small Business Technology@kev|?SBT@kev
intel-standard-manageability|product|intel|Intel Standard Manageability@kev|?Standard Manageability@kev
intelbroker|actor||IntelBroker@misp
interlock|malware||?Interlock@own,misp
international-police-association|malware||?International Police Association@misp
internet-explorer|product|microsoft|Internet Explorer@own
invaderx|malware||?Invaderx@misp
invisimole|actor||InvisiMole@misp
ios|product|apple|iOS@own
ipa|malware||?IPA@misp
ipados|product|apple|iPadOS@own
iphone|product|apple|iPhone@own
ipvpn|product|fatpipe|IPVPN@kev
iransom|malware||?iRansom@misp
iridium|actor||?IRIDIUM@misp
irleaks|actor||IRLeaks@misp
iron|malware||?Iron@misp
iron-group|actor||?Iron Group@misp|?Iron Cyber Group@misp
ironcat|malware||?Ironcat@misp
ironchain|malware||?Ironchain@misp
ironern440|actor||IronErn440@misp
ironhusky|actor||IronHusky@misp
ishtar|malware||?Ishtar@misp
israbye|malware||?IsraBye@misp
it-books|malware||?IT.Books@misp
itaduke|actor||ItaDuke@misp|DarkUniverse@misp|SIG27@misp
ivanti|vendor||Ivanti@own
ivanti-cloud-services|product|ivanti|Ivanti Cloud Services@kev|?Cloud Services@kev
ivanti-connect-secure|product|ivanti|Ivanti Connect Secure@own|Connect Secure@own|Pulse Connect Secure@own
ivanti-csa|product|ivanti|Ivanti CSA@cve|?CSA@cve
ivanti-endpoint-manager|product|ivanti|Ivanti Endpoint Manager@kev|?Endpoint Manager@kev|?EPM@kev
ivanti-policy-secure|product|ivanti|Ivanti Policy Secure@kev|?Policy Secure@kev
ivanti-pulse-policy-secure|product|ivanti|Ivanti Pulse Policy Secure@kev|?Pulse Policy Secure@kev
ivanti-sentry|product|ivanti|Ivanti Sentry@kev|?Sentry@kev
ivanti-virtual-traffic-manager|product|ivanti|Ivanti Virtual Traffic Manager@kev|?Virtual Traffic Manager@kev
izis|malware||?Izis@misp
j-group|malware||?J Group@misp
jabacrypter|malware||?JabaCrypter@misp
jabaroot|actor||Jabaroot@misp|Jabaroot DZ@misp
jackpot|malware||?JackPot@misp
jackpot-panda|actor||JACKPOT PANDA@misp
jadepuffer|actor||JadePuffer@misp
jaff|malware||?Jaff@misp
jaffe|malware||?Jaffe@misp
jagerdecryptor|malware||?JagerDecryptor@misp
jai-ext|product|osgeo|JAI-EXT@kev
james|malware||?James@misp
japanlocker|malware||?JapanLocker@misp|?SHC@misp|?SHCLocker@misp|?SyNcryption@misp
jasperreports|product|tibco|JasperReports@kev
java-notdharma|malware||?Java NotDharma@misp
java-runtime-environment|product|oracle|Java Runtime Environment@kev|?JRE@kev
java-se|product|oracle|Java SE@kev
javaghost|actor||JavaGhost@misp
jboss|product|red-hat|JBoss@kev
jcandy|malware||?jCandy@misp
jcrypt|malware||?JCrypt@misp|?RIP lmao@misp|?Daddycrypt@misp|?Omero@misp|?Crypted@misp|?Ncovid@misp|?NotStonks@misp|?Iam_watching@misp|?Vn_os@misp|?Wearefriends@misp|?MALWAREDEVELOPER@misp|?MALKI@misp|?Poison@misp|?Foxxy@misp|?Mafiaware666@misp
jeeperscrypt|malware||?JeepersCrypt@misp
jeff-the|malware||?Jeff the@misp
jeiphoos|malware||?Jeiphoos@misp|?Encryptor RaaS@misp|?Sarento@misp
jemd|malware||?Jemd@misp
jenkins|product||Jenkins@own
jesuscrypt|malware||?JesusCrypt@misp
jetbrains|vendor||JetBrains@kev
jgs516pe|product|netgear|JGS516PE@kev
jhon-woddy|malware||?Jhon Woddy@misp
jigsaw|malware||?Jigsaw@misp|?CryptoHitMan@misp|?Jigsaw Original@misp
jinx-0126|actor||JINX-0126@misp
jinx-0164|actor||JINX-0164@misp
jira|product|atlassian|Jira@own
jnec-a|malware||?JNEC.a@misp
jo-of-satan|malware||?Jo Of Satan@misp
job-crypter|malware||?Job Crypter@misp
joego|malware||?JoeGo@misp
johnborn|malware||?JohnBorn@misp
johnycryptor|malware||?JohnyCryptor@misp
jojocrypter|malware||?JoJoCrypter@misp
joker-korean|malware||?Joker Korean@misp
jokeroo|malware||?Jokeroo@misp|?Fake GandCrab@misp
jolly-roger|malware||?Jolly Roger@misp
joomla|product||Joomla@own
joomlack|vendor||Joomlack@kev
joomlack-page-builder|product|joomlack|Joomlack Page Builder@kev|?Page Builder@kev
joomshaper|vendor||JoomShaper@kev
joomshaper-sp-page-builder|product|joomshaper|JoomShaper SP Page Builder@kev|?SP Page Builder@kev
josepcrypt|malware||?JosepCrypt@misp
jquery|vendor||JQuery@kev
jrockit|product|oracle|JRockit@kev
jsworm|malware||?Jsworm@misp
judge|malware||?Judge@misp
juiceledger|actor||JuiceLedger@misp
junglesec|malware||?JungleSec@misp
juniper|vendor||Juniper@own
junos|product|juniper|Junos@kev
justice-av-solutions|vendor||Justice AV Solutions@kev
justice-av-solutions-viewer|product|justice-av-solutions|Justice AV Solutions Viewer@kev|?Viewer@kev
justice-blade|malware||?Justice_Blade@misp
juwon|malware||?Juwon@misp
kaandsona|malware||?Kaandsona@misp|?RansomTroll@misp
kace-system-management|product|quest|KACE System Management@kev
kace-systems-management|product|quest|KACE Systems Management@kev|?SMA@kev
kaenlupuf|malware||?Kaenlupuf@misp
kagenohitobito|malware||?KageNoHitobito@misp
kairos|actor||?Kairos@misp
kali|malware||?Kali@misp
kamil|malware||?Kamil@misp
kampret|malware||?Kampret@misp
kangaroo|malware||?Kangaroo@misp
kappa|malware||?Kappa@misp
karakurt|actor||Karakurt@misp|Karakurt Lair@misp
karkadann|actor||Karkadann@misp|Piwiks@misp
karma|malware||?Karma@misp
karmen|malware||?Karmen@misp
karo|malware||?Karo@misp
kasablanka|actor||Kasablanka@misp
kaseya|vendor||Kaseya@kev
kaseya-virtual-system-server-administrator|product|kaseya|Kaseya Virtual System/Server Administrator@kev|?Virtual System/Server Administrator@kev|?VSA@kev
kasiski|malware||?Kasiski@misp
kaspersky|vendor||Kaspersky@own
kasseika|malware||?Kasseika@misp
katafrank|malware||?Katafrank@misp
katyusha|malware||?Katyusha@misp
kawa|malware||?Kawa@misp
kawaiilocker|malware||?KawaiiLocker@misp
kax17|actor||KAX17@misp
kazu|actor||Kazu@misp
kctf-locker|malware||?KCTF Locker@misp
kcw|malware||?KCW@misp
kee|malware||?Kee@misp
keksec|actor||Keksec@misp
kekw|malware||?KEKW@misp
kelvinsecurity|actor||KelvinSecurity@misp
kemp-loadmaster|product|progress|Kemp LoadMaster@kev
kentico|vendor||Kentico@kev
keranger|malware||?KeRanger@misp
kerkoporta|malware||?Kerkoporta@misp
key-group|malware||?Key Group@misp
keybtc|malware||?KeyBTC@misp
keyholder|malware||?KEYHolder@misp
keymaker|malware||?KeyMaker@misp
keymous-plus|actor||Keymous+@misp|Keymous@misp|Keymous Plus@misp
keypass|malware||?KEYPASS@misp
kibana|product|elastic|Kibana@kev
killada|malware||?Killada@misp
killbot-virus|malware||?KillBot_Virus@misp
killdisk|malware||?KillDisk@misp
killdisk-dimens|malware||?KillDisk-Dimens@misp
killerlocker|malware||?KillerLocker@misp
killnet|actor||Killnet@misp
killrabbit|malware||?KillRabbit@misp
killsec|malware||?Killsec@misp
killsec3|malware||?killsec3@misp
killswitch|malware||?KillSwitch@misp
kimcilware|malware||?KimcilWare@misp
kimsuky|actor||Kimsuky@own,misp,attack|Velvet Chollima@misp,attack|?Black Banshee@misp,attack|?Thallium@misp,attack|?Operation Stolen Pencil@misp|G0086@misp|APT43@misp,attack|Emerald Sleet@misp,attack|Springtail@misp,attack|Sparkling Pisces@misp|TA427@attack|Earth Kumiho@attack|PatheticSlug@attack
kindest|malware||?Kindest@misp
kingouroboros|malware||?KingOuroboros@misp
kingsoft|vendor||Kingsoft@kev
kinsing|actor||Kinsing@misp|Money Libra@misp
kirov|malware||?Kirov@misp
kiss-a-dog|actor||?Kiss-a-Dog@misp
kittykatkrew|malware||?Kittykatkrew@misp
kkk|malware||?KKK@misp
knight|malware||?Knight@misp
knot|malware||?Knot@misp
knx-association|vendor||KNX Association@kev
kokokrypt|malware||?KoKoKrypt@misp|?KokoLocker@misp
kolobo|malware||?Kolobo@misp|?Kolobocheg@misp
koolova|malware||?Koolova@misp
kostya|malware||?Kostya@misp
kovter|malware||?Kovter@misp
kozy-jozy|malware||?Kozy.Jozy@misp
kraken|malware||?Kraken@misp
kraken-cryptor|malware||?Kraken Cryptor@misp
kratoscrypt|malware||?KratosCrypt@misp
krider|malware||?KRider@misp
kriptovor|malware||?Kriptovor@misp
kromsec|actor||KromSec@misp
krybit|actor||Krybit@misp
krypt|malware||?Krypt@misp
krypte|malware||?Krypte@misp
kryptina|malware||?Kryptina@misp
kryptolocker|malware||?KryptoLocker@misp
krypton|malware||?Krypton@misp
kryptonite-rby|malware||?Kryptonite RBY@misp
kryptonite-snake|malware||?Kryptonite Snake@misp
kryptos|malware||?Kryptos@misp
kubernetes|product||Kubernetes@own
kuiper|malware||?Kuiper@misp
kupidon|malware||?Kupidon@misp
kuza|malware||?Kuza@misp
kyber|malware||?Kyber@misp
kylin|product|apache|Kylin@kev
l33taf-locker|malware||?L33TAF Locker@misp
la-piovra|malware||?La Piovra@misp
labhost|actor||LabHost@misp
laborofficefree|vendor||LaborOfficeFree@cve
ladon|malware||?Ladon@misp
lalabitch-ransomware|malware||?Lalabitch_ransomware@misp
lamashtu|actor||Lamashtu@misp
lambda|malware||?Lambda@misp
lambdalocker|malware||?LambdaLocker@misp
lamialocker|malware||?Lamialocker@misp
lancefly|actor||Lancefly@misp
landslide|malware||?LandSlide@misp
langflow|product||Langflow@own
lanran|malware||?LanRan@misp
lanscope-endpoint-manager|product|motex|LANSCOPE Endpoint Manager@kev
lantronix|vendor||Lantronix@kev
lapsus|actor||Lapsus$@own,misp,attack|DEV-0537@misp,attack|SLIPPY SPIDER@misp|Strawberry Tempest@misp,attack|UNC3661@misp
laravel|vendor||Laravel@kev
laravel-ignition|product|laravel|Laravel Ignition@kev|?Ignition@kev
larva-208|actor||?Larva-208@misp|EncryptHub@misp
larva-24005|actor||?Larva-24005@misp
larva-24009|actor||?Larva-24009@misp
larva-24010|actor||?Larva-24010@misp
larva-25012|actor||?Larva-25012@misp
larva-26002|actor||?Larva-26002@misp
larva-26005|actor||?Larva-26005@misp
larva-26009|actor||?Larva-26009@misp
lastpass|vendor||LastPass@own
late-lol|malware||?late.lol@misp
latrodectus|malware||Latrodectus@own
lazagnecrypt|malware||?LazagneCrypt@misp
lazarus-group|actor||Lazarus Group@own,misp,attack|Lazarus@own|Operation DarkSeoul@misp|Dark Seoul@misp|?Hidden Cobra@misp,attack|Hastati Group@misp|?Unit 121@misp|?Bureau 121@misp|NewRomanic Cyber Army Team@misp|?Group 77@misp|Labyrinth Chollima@misp,attack|?Operation Troy@misp|Operation GhostSecret@misp|Operation AppleJeus@misp|Whois Hacking Team@misp|?Zinc@misp,attack|Appleworm@misp|?Nickel Academy@misp,attack|?APT-C-26@misp|COVELLITE@misp|ATK3@misp|G0032@misp|ATK117@misp|G0082@misp|DEV-0139@misp|DEV-1222@misp|Diamond Sleet@misp,attack|TA404@misp|Black Artemis@misp|?Guardians of Peace@attack
lazyscripter|actor||LazyScripter@attack
lcryptorx|malware||?Lcryptorx@misp
leak-bazaar|malware||?Leak Bazaar@misp
leakeddata|malware||?Leakeddata@misp
leaknet|malware||?Leaknet@misp
leakthemall|malware||?Leakthemall@misp
lechiffre|malware||?LeChiffre@misp
lenovo|vendor||Lenovo@own
lg|vendor||LG@own
lg-signage|product|lg|LG Signage@cve|?Signage@cve
libraesva|vendor||Libraesva@kev
libraesva-email-security|product|libraesva|Libraesva Email Security@kev|?Email Security@kev
libyan-scorpions|actor||Libyan Scorpions@misp
lick|malware||?Lick@misp
lickyagent|malware||?LickyAgent@misp
liferay|vendor||Liferay@kev
liferay-portal|product|liferay|Liferay Portal@kev|?Portal@kev
lifting-zmiy|actor||Lifting Zmiy@misp
light|malware||?Light@misp
lightbasin|actor||LightBasin@misp|UNC1945@misp|?CL-CRI-0025@misp
lightningcrypt|malware||?LightningCrypt@misp
ligma|malware||?LIGMA@misp
lilac-typhoon|actor||Lilac Typhoon@misp|DEV-0234@misp
lilacsquid|actor||LilacSquid@misp
lilith|malware||?Lilith@misp
lime|malware||?Lime@misp
liminal-panda|actor||LIMINAL PANDA@misp
linear-emerge-e3-series|product|nice|Linear eMerge E3-Series@kev
linkc|malware||?Linkc@misp
linkc-pub|actor||LinkC Pub@misp|LinkC@misp
linux|product||Linux@own
linux-encoder|malware||?Linux.Encoder@misp
litellm|product|berriai|LiteLLM@kev
litespeed|vendor||LiteSpeed@kev
litra|malware||?Litra@misp
littlefinger|malware||?LittleFinger@misp
livewire|product|laravel|Livewire@kev
lk-encryption|malware||?LK Encryption@misp
lltp-locker|malware||?LLTP Locker@misp
lmaoxus|malware||?LMAOxUS@misp
loadmaster|product|progress|LoadMaster@kev
lock2017|malware||?Lock2017@misp
lock93|malware||?Lock93@misp
lockbit|malware||LockBit@own,misp|LockBit3@own,misp|LockBit4@own,misp|LockBit5@own,misp|?ABCD@misp
lockbox|malware||?LockBox@misp
lockcrypt|malware||?LockCrypt@misp
lockdata|malware||?Lockdata@misp
locked-file|malware||?Locked_File@misp
locked-in-ransomware-or-novalid|malware||?Locked-In Ransomware or NoValid@misp|?Locked-In@misp|?NoValid@misp
lockedbyte|malware||?LockedByte@misp
lockedv1|malware||?Lockedv1@misp
locker-pay|malware||?Locker-Pay@misp
lockergoga|malware||?LockerGoga@misp
lockify|malware||?Lockify@misp
locklock|malware||?LockLock@misp
lockme|malware||?LockMe@misp
lockon|malware||?LockOn@misp
lockout|malware||?Lockout@misp
locky|malware||?Locky@misp|?Locky-Odin@misp|?Locky-Osiris@misp|?Locky-Osiris 2016@misp|?Locky-Osiris 2017@misp
locus|malware||?Locus@misp
lofygang|actor||LofyGang@misp
log4j|product|apache|Log4j@own|Log4j2@own|Log4Shell@own
loki|malware||?Loki@misp
lokilocker|malware||?Lokilocker@misp
lolkek|malware||?LolKek@misp
lolnek|malware||?Lolnek@misp
lomix|malware||?Lomix@misp
longhorn|actor||?Longhorn@misp|Lamberts@misp|the Lamberts@misp|?APT-C-39@misp|?PLATINUM TERMINAL@misp
longnosedgoblin|actor||LongNosedGoblin@misp
longtermmemoryloss|malware||?LongTermMemoryLoss@misp
lonleycrypt|malware||?LonleyCrypt@misp
loocipher|malware||?LooCipher@misp
looking-glass|vendor||?Looking Glass@kev
looking-glass-multi-router-looking-glass|product|looking-glass|Looking Glass Multi-Router Looking Glass@kev|?Multi-Router Looking Glass@kev|?MRLG@kev
lordofshadow|malware||?LordOfShadow@misp
lorenz|malware||?Lorenz@misp
lortok|malware||?Lortok@misp
losers|malware||?Losers@misp
losers-dangerous|malware||?Losers-Dangerous@misp
lost-files|malware||?Lost_Files@misp
losttrust|malware||?Losttrust@misp
lotus-panda|actor||LOTUS PANDA@misp|?Spring Dragon@misp,attack|?ST Group@misp|DRAGONFISH@misp,attack|BRONZE ELGIN@misp|ATK1@misp|G0030@misp|?Red Salamander@misp|?Lotus BLossom@misp,attack|Billbug@misp|?RADIUM@attack,misp|Raspberry Typhoon@attack,misp|Bilbug@attack|Thrip@attack,misp|G0076@misp|ATK78@misp
lovelock-ransomware-or-love2lock|malware||?LoveLock Ransomware or Love2Lock@misp|?LoveLock@misp|?Love2Lock@misp
loveserver-ransomware|malware||?LoveServer Ransomware@misp
lowlevel04|malware||?LowLevel04@misp
lsd|malware||?Lsd@misp
lucifercrypt|malware||?LuciferCrypt@misp
luckbit|malware||?Luckbit@misp
lucky|malware||?Lucky@misp
lucky-cat|actor||?Lucky Cat@misp|TA413@misp|?White Dev 9@misp
luckyjoe|malware||?LuckyJoe@misp
lucy|malware||?Lucy@misp
lulzintel|actor||LulzIntel@misp
lulzsec-black|actor||LulzSec Black@misp
lulzsec-muslims|malware||?Lulzsec Muslims@misp
luminousmoth>mustang-panda|actor||LuminousMoth@attack
lumma-stealer|malware||Lumma Stealer@own|Lumma@own|LummaC2@own
luna|malware||?Luna@misp
luna-moth|actor||Luna Moth@misp|?Silent Ransom@misp|TG2729@misp
lunalock|malware||?Lunalock@misp
lunar-spider|actor||LUNAR SPIDER@misp|GOLD SWATHMORE@misp
luoxk|actor||Luoxk@misp
luxnut|malware||?Luxnut@misp
lyceum|actor||?LYCEUM@misp,attack|?COBALT LYCEUM@misp|HEXANE@misp,attack|UNC1530@misp|Spirlin@misp,attack|MYSTICDOME@misp|Siamesekitten@misp,attack|Chrono Kitten@misp|Storm-0133@misp
lynx|malware||?Lynx@misp
lynxr|malware||?Lynxr@misp
lyrix|malware||?Lyrix@misp
m-r1a|malware||?M@r1a@misp|?BlackHeart@misp
m3rx|malware||?m3rx@misp
m4n1f3sto|malware||?M4N1F3STO@misp
m4n1f3sto-ransomware|malware||?M4N1F3STO Ransomware@misp
mabouia|malware||?Mabouia@misp
macandchess|malware||?MacAndChess@misp
macos|product|apple|macOS@own|OS X@own
macransom|malware||?MacRansom@misp
mad-liberator|malware||?Mad Liberator@misp
madafakah|malware||?Madafakah@misp
madbit|malware||?MadBit@misp
madi|actor||?Madi@misp
mafiaware|malware||?MafiaWare@misp|?Depsex@misp
magaskosh|malware||?MAGASKOSH@misp
magecart|actor||MageCart@misp
magento|product|adobe|Magento@own|Adobe Commerce@own
magic-kitten|actor||Magic Kitten@misp|?Group 42@misp|?VOYEUR@misp
magician|malware||?Magician@misp
magicinfo|product|samsung|MagicINFO@kev
magnetic-spider|actor||MAGNETIC SPIDER@misp
magniber|malware||?Magniber@misp
mailto|malware||?Mailto@misp
makop|malware||?Makop@misp
maktublocker|malware||?MaktubLocker@misp
malabu|malware||?Malabu@misp
malas|malware||?Malas@misp
malek-team|malware||?Malek Team@misp
malkamak|actor||MalKamak@misp
mallard-spider|actor||MALLARD SPIDER@misp|?GOLD LAGOON@misp
mallox|malware||?Mallox@misp
malphas|malware||?Malphas@misp
malsmoke|actor||Malsmoke@misp
malteiro|actor||Malteiro@misp,attack
malwaretech-s-ctf|malware||?MalwareTech's CTF@misp
mamona|malware||?Mamona@misp
mana-team|actor||Mana Team@misp
manageengine|product|zoho|ManageEngine@own
mancros-plus-ai4939|malware||?Mancros+AI4939@misp
manifestus-ransomware|malware||?Manifestus Ransomware@misp
maoloa|malware||?Maoloa@misp
marimo|vendor||Marimo@kev
mario-esxi|malware||?Mario Esxi@misp
markopolo|actor||Markopolo@misp
marlboro|malware||?Marlboro@misp
marozka|malware||?Marozka@misp
marracrypt|malware||?MarraCrypt@misp
mars|malware||?Mars@misp
marsjoke|malware||?MarsJoke@misp
massgrave|actor||?Massgrave@misp
masterbuster|malware||?MasterBuster@misp
matrix|malware||?Matrix@misp
matroska|malware||?Matroska@misp
maui|malware||?Maui@misp
maurigo|malware||?MauriGo@misp
maxicrypt|malware||?MaxiCrypt@misp
maykolin|malware||?Maykolin@misp
maysomware|malware||?Maysomware@misp
maze|malware||?Maze@misp
mbc|malware||?Mbc@misp
mbr-oni|malware||?MBR-ONI@misp
mcafee|vendor||McAfee@kev
mcafee-total-protection|product|mcafee|McAfee Total Protection@kev|?Total Protection@kev|?MTP@kev
mcrypt2019|malware||?mcrypt2019@misp
mdaemon|vendor||MDaemon@kev
mdaemon-email-server|product|mdaemon|MDaemon Email Server@kev|?Email Server@kev
mediatek|vendor||MediaTek@kev
medusa|malware||?Medusa@own,misp
medusa-group|actor||Medusa Group@attack
medusalocker|malware||?MedusaLocker@misp
meduza|malware||?Meduza@misp
megacortex|malware||?MegaCortex@misp
megalocker|malware||?MegaLocker@misp
megarac-spx|product|ami|MegaRAC SPx@kev
meister|malware||?Meister@misp
meow|malware||?Meow@misp
mercury|malware||?Mercury@misp
merry-christmas|malware||?Merry Christmas@misp|?Merry X-Mas@misp|?MRCR@misp
mespinoza|malware||?Mespinoza@misp|?Pyza@misp|?Pysa@misp
meta|vendor||Meta@own
meta-react-server-components|product|meta|Meta React Server Components@kev|?React Server Components@kev
metabase|vendor||Metabase@kev
metadatabin|malware||?MetadataBin@misp
metador|actor||Metador@misp,attack
metaencryptor|malware||?Metaencryptor@misp
meteobridge|product|smartbedded|Meteobridge@kev
meteoritan|malware||?Meteoritan@misp
mew767|malware||?Mew767@misp
micollab|product|mitel|MiCollab@kev
micro-focus|vendor||Micro Focus@kev
micro-focus-access-manager|product|micro-focus|Micro Focus Access Manager@kev|?Access Manager@kev
micro-focus-operation-bridge-reporter|product|micro-focus|Micro Focus Operation Bridge Reporter@kev|?Operation Bridge Reporter@kev|?OBR@kev
microsoft|vendor||Microsoft@own
microsoft-365|product|microsoft|Microsoft 365@own|M365@own|Office 365@own
microsoft-configuration-manager|product|microsoft|Microsoft Configuration Manager@kev|?Configuration Manager@kev
microsoft-defender|product|microsoft|Microsoft Defender@own|Windows Defender@own|?Defender@own
microsoft-edge|product|microsoft|Microsoft Edge@kev|?Edge@kev
microsoft-enhanced-cryptographic-provider|product|microsoft|Microsoft Enhanced Cryptographic Provider@kev|?Enhanced Cryptographic Provider@kev
microsoft-excel|product|microsoft|Microsoft Excel@kev|?Excel@kev
microsoft-exchange|product|microsoft|Microsoft Exchange@own|Exchange Server@own|Exchange Online@own|?Exchange@own
microsoft-forefront-threat-management|product|microsoft|Microsoft Forefront Threat Management@kev|?Forefront Threat Management@kev|?TMG@kev
microsoft-graphics-component|product|microsoft|Microsoft Graphics Component@kev|?Graphics Component@kev
microsoft-graphics-device-interface|product|microsoft|Microsoft Graphics Device Interface@kev|?Graphics Device Interface@kev|?GDI@kev
microsoft-http-protocol-stack|product|microsoft|Microsoft HTTP Protocol Stack@kev|?HTTP Protocol Stack@kev
microsoft-internet-information-services|product|microsoft|Microsoft Internet Information Services@kev|?Internet Information Services@kev|?IIS@kev
microsoft-kerberos-key-distribution-center|product|microsoft|Microsoft Kerberos Key Distribution Center@kev|?Kerberos Key Distribution Center@kev|?KDC@kev
microsoft-malware-protection-engine|product|microsoft|Microsoft Malware Protection Engine@kev|?Malware Protection Engine@kev
microsoft-office|product|microsoft|Microsoft Office@kev|?Office@kev
microsoft-open-management-infrastructure|product|microsoft|Microsoft Open Management Infrastructure@kev|?Open Management Infrastructure@kev|?OMI@kev
microsoft-outlook|product|microsoft|Microsoft Outlook@own|Office Outlook@own|?Outlook@own
microsoft-partner-center|product|microsoft|Microsoft Partner Center@kev|?Partner Center@kev
microsoft-power-pages|product|microsoft|Microsoft Power Pages@kev|?Power Pages@kev
microsoft-project|product|microsoft|Microsoft Project@kev|?Project@kev
microsoft-publisher|product|microsoft|Microsoft Publisher@kev|?Publisher@kev
microsoft-remote-desktop-services|product|microsoft|Microsoft Remote Desktop Services@kev|?Remote Desktop Services@kev
microsoft-smbv1|product|microsoft|Microsoft SMBv1@kev|?SMBv1@kev
microsoft-smbv3|product|microsoft|Microsoft SMBv3@kev|?SMBv3@kev
microsoft-streaming-service|product|microsoft|Microsoft Streaming Service@kev|?Streaming Service@kev
microsoft-task-scheduler|product|microsoft|Microsoft Task Scheduler@kev|?Task Scheduler@kev
microsoft-teams|product|microsoft|Microsoft Teams@own|?Teams@own
microsoft-update-notification-manager|product|microsoft|Microsoft Update Notification Manager@kev|?Update Notification Manager@kev
microsoft-visual-basic-for|product|microsoft|Microsoft Visual Basic for@kev|?Visual Basic for@kev|?VBA@kev
microsoft-visual-studio|product|microsoft|Microsoft Visual Studio@kev|?Visual Studio@kev
microsoft-word|product|microsoft|Microsoft Word@kev|?Word@kev
microsoft-xml-core-services|product|microsoft|Microsoft XML Core Services@kev|?XML Core Services@kev
midas|malware||?Midas@misp
miga|malware||?Miga@misp
mijnal|malware||?Mijnal@misp
mike-notstop|malware||?Mike NotSTOP@misp
mikoyan|malware||?Mikoyan@misp
mikrotik|vendor||MikroTik@kev
miliphen|malware||?Miliphen@misp
milkmanvictory|malware||?MilkmanVictory@misp
mimic|malware||?Mimic@misp
mimic-guram|malware||?mimic-guram@misp
mimic-spider|actor||MIMIC SPIDER@misp
mindlost|malware||?MindLost@misp
mindsystem|malware||?MindSystem@misp
mindware|malware||?Mindware@misp
mini|malware||?Mini@misp
minio|vendor||MinIO@kev
minotaur|malware||?Minotaur@misp
minteye|malware||?Minteye@misp
mirage-tiger|actor||?Mirage Tiger@misp
mirai|malware||Mirai@own
mirasvit|vendor||Mirasvit@kev
mirasvit-full-page-cache-warmer|product|mirasvit|Mirasvit Full Page Cache Warmer@kev|?Full Page Cache Warmer@kev
mircop|malware||?MIRCOP@misp|?Crypt888@misp|?MicroCop@misp
mireware|malware||?MireWare@misp
mirrorface|actor||MirrorFace@misp,attack|Earth Kasha@misp,attack
mischa|malware||?Mischa@misp|?Misha@misp|?Petya+Mischa@misp|?Petya-2@misp
mitel|vendor||Mitel@kev
mitel-sip-phones|product|mitel|Mitel SIP Phones@kev|?SIP Phones@kev
mivoice-business-express|product|mitel|MiVoice Business Express@kev
mivoice-connect|product|mitel|MiVoice Connect@kev
mlflow|vendor||MLflow@kev
mm-locker|malware||?MM Locker@misp|?Booyah@misp
mmm|malware||?MMM@misp
mns-cryptolocker|malware||?MNS CryptoLocker@misp
mnt6|malware||?mnt6@misp
moafee|actor||Moafee@attack
mobef|malware||?Mobef@misp|?Yakes@misp|?CryptoBit@misp
mobef-justfun|malware||?Mobef-JustFun@misp
mobileiron|product|ivanti|MobileIron@kev
mocha-manakin|actor||Mocha Manakin@misp
modernstealer|actor||ModernStealer@misp
modifiedelephant|actor||ModifiedElephant@misp
mofang|actor||Mofang@misp,attack|?Superman@misp|?BRONZE WALKER@misp
mogilevich|actor||Mogilevich@misp
moisha|malware||?Moisha@misp
molatori|actor||Molatori@misp
molerats|actor||Molerats@misp,attack|Gaza Hackers Team@misp|Gaza cybergang@misp,attack|Operation Molerats@misp,attack|Extreme Jackal@misp|?Moonlight@misp|ALUMINUM SARATOGA@misp|G0021@misp|BLACKSTEM@misp
moneropay|malware||?MoneroPay@misp
money-message|malware||?Money Message@misp
moneytaker|actor||MoneyTaker@misp
mongo-express|product|mongodb|mongo-express@kev
mongo-lock|malware||?Mongo Lock@misp
mongodb|vendor||MongoDB@kev
monolock|malware||?Monolock@misp
monsoon>quilted-tiger|actor||?MONSOON@attack
monte|malware||?Monte@misp
monti|malware||?Monti@misp
monty-spider>ta505|actor||MONTY SPIDER@misp
monument|malware||?Monument@misp
mooncryptor|malware||?MoonCryptor@misp
moonstone-sleet|actor||Moonstone Sleet@attack|Storm-1789@attack
mora-001|actor||Mora_001@misp
mordor|malware||?Mordor@misp
morh4x|actor||MORH4x@misp
morpheus|malware||?Morpheus@misp
morrisbatchcrypt|malware||?MorrisBatchCrypt@misp
mortalkombat|malware||?Mortalkombat@misp
mosesstaff|actor||MosesStaff@misp,attack|Marigold Sandstorm@misp,attack|DEV-0500@misp,attack|VENGEFUL KITTEN@misp
moshen-dragon|actor||Moshen Dragon@misp
moskalvzapoe|actor||Moskalvzapoe@misp|MAN1@misp|TA511@misp
motd|malware||?MOTD@misp
motex|vendor||Motex@kev
moth|malware||?Moth@misp
mount-locker|malware||?Mount Locker@misp
mountlocket|malware||?Mountlocket@misp
moustachedbouncer|actor||MoustachedBouncer@misp,attack
moveit|product|progress|MOVEit@own|MOVEit Transfer@own
moware-h-f-d|malware||?MoWare H.F.D@misp
mozilla|vendor||Mozilla@own
mpvpn|product|fatpipe|MPVPN@kev
mr-dec|malware||?Mr.Dec@misp|?Sherminator@misp
mr-locker|malware||?Mr.Locker@misp
mr-rot13|actor||Mr_Rot13@misp
mr403forbidden|malware||?Mr403Forbidden@misp
ms13-089|malware||?ms13-089@misp
mscomctl-ocx|product|microsoft|MSCOMCTL.OCX@kev
mshtml|product|microsoft|MSHTML@kev
msn-cryptolocker|malware||?MSN CryptoLocker@misp
muchlove|malware||?MuchLove@misp
muddywater|actor||MuddyWater@own,misp,attack|TEMP.Zagros@misp,attack|Static Kitten@misp,attack|Seedworm@misp,attack|?MERCURY@misp,attack|COBALT ULSTER@misp|G0069@misp|ATK51@misp|Boggy Serpens@misp|Mango Sandstorm@misp,attack|TA450@misp,attack|Earth Vetala@misp,attack|MUDDYCOAST@misp|?MUDDY ION@misp|MuddyKrill@attack
muhstik|malware||?Muhstik@misp
muliaka|malware||?Muliaka@misp
mummy-spider|actor||MUMMY SPIDER@misp|TA542@misp|GOLD CRESTWOOD@misp
murenshark|actor||MurenShark@misp|Actor210426@misp
mustang-panda|actor||MUSTANG PANDA@misp,attack|?BRONZE PRESIDENT@misp,attack|HoneyMyte@misp|Red Lich@misp,attack|?TEMP.HEX@misp,attack|?BASIN@misp|Earth Preta@misp,attack|TA416@misp,attack|Stately Taurus@misp,attack|LuminousMoth@misp,attack|?Polaris@misp|TANTALUM@misp,attack|Twill Typhoon@misp,attack|?BASIN CASTLE@misp|RedDelta@attack,misp|FIREANT@attack|CAMARO DRAGON@attack,misp|HIVE0154@attack|UNC6384@attack,misp|ClumsyToad@attack|Vertigo Panda@misp
mustard-tempest|actor||Mustard Tempest@misp,attack|DEV-0206@misp,attack|Purple Vallhund@misp|TA569@attack,misp|?GOLD PRELUDE@attack,misp|UNC1543@attack,misp
mvp|malware||?MVP@misp
mxx|malware||?MXX@misp
mydata|malware||?Mydata@misp
mydecryptor|malware||?Mydecryptor@misp
mysql|product||MySQL@own
mysterious-elephant|actor||?Mysterious Elephant@misp
mystic|malware||?Mystic@misp
mythic-likho|actor||Mythic Likho@misp|?Arcane Werewolf@misp
mzp|malware||?MZP@misp
n-able|vendor||N-able@kev
n-able-n-central|product|n-able|N-able N-central@kev|N-central@kev
n-splitter|malware||?N-Splitter@misp
n1a1-nas|product|lg|N1A1 NAS@kev
n1n1n1|malware||?n1n1n1@misp
n2019cov|malware||?N2019cov@misp
n3tworm|malware||?N3Tworm@misp
n4ughtysectu|actor||N4ughtysecTU@misp
n8n|product||n8n@own
naampa|malware||?Naampa@misp
naga|malware||?Naga@misp
nagini|malware||?Nagini@misp|?Voldemort@misp
nagios|vendor||Nagios@kev
nagios-xi|product|nagios|Nagios XI@kev|?XI@kev
naikon|actor||Naikon@misp,attack|?PLA Unit 78020@misp|OVERRIDE PANDA@misp|Camerashy@misp|BRONZE GENEVA@misp|G0019@misp|?BRONZE STERLING@misp|G0013@misp|NAIKON CASTLE@misp
nakivo|vendor||NAKIVO@kev
nam3l3ss|actor||Nam3L3ss@misp
namaste|malware||?Namaste@misp
nanolocker|malware||?NanoLocker@misp
narketing163|actor||Narketing163@misp
narwhal-spider|actor||NARWHAL SPIDER@misp|GOLD ESSEX@misp|TA544@misp|Storm-0302@misp
nas-data-compromiser|malware||?NAS Data Compromiser@misp
nasir-security|malware||?Nasir Security@misp
natohub|actor||Natohub@misp
nazar|actor||?Nazar@misp|SIG37@misp
nazcrypt|malware||?NazCrypt@misp
nb65|actor||NB65@misp|?Network Battalion 65@misp
nblock|malware||?Nblock@misp
ncrypt|malware||?NCrypt@misp
nefilim|malware||?Nefilim@misp
negozl|malware||?Negozl@misp
neitrino|malware||?Neitrino@misp
nemes1s|malware||?NemeS1S@misp
nemesis|malware||?Nemesis@misp
nemty|malware||?Nemty@misp
nemucod|malware||?Nemucod@misp|?Nemucod-7z@misp|?Nemucod-AES@misp
neodymium|actor||?NEODYMIUM@misp,attack|G0055@misp
netgear|vendor||Netgear@own
netis|vendor||Netis@kev
netix|malware||?Netix@misp|?RANSOM_NETIX.A@misp
netlogon|product|microsoft|Netlogon@kev
netrunner|malware||?Netrunner@misp
netrunnerpr|actor||NetRunnerPR@misp
netscaler|product|citrix|NetScaler@own|CitrixBleed@own
netwalker|malware||?Netwalker@misp
netweaver|product|sap|NetWeaver@kev
netwrix|vendor||Netwrix@kev
netwrix-auditor|product|netwrix|Netwrix Auditor@kev|?Auditor@kev
newspenguin|actor||NewsPenguin@misp
newwave|malware||?NewWave@misp
next-js|product||Next.js@own
nextcry|malware||?NextCry@misp
nextgen-healthcare|vendor||NextGen Healthcare@kev
nextgen-healthcare-mirth-connect|product|nextgen-healthcare|NextGen Healthcare Mirth Connect@kev|?Mirth Connect@kev
nexus-zeta|actor||?Nexus Zeta@misp
nginx|product|f5|NGINX@own
nhtnwcuf|malware||?Nhtnwcuf@misp
nhtnwcuf-ransomware|malware||?Nhtnwcuf Ransomware@misp
nhttpd|product|nostromo|nhttpd@kev
nice|vendor||?Nice@kev
nickel-alley|actor||?Nickel Alley@misp
night-dragon|actor||?Night Dragon@misp,attack|G0014@misp
nighteagle|actor||NightEagle@misp|?APT-Q-95@misp
nightmare|malware||?Nightmare@misp
nightsky|malware||?Nightsky@misp
nightspire|malware||?Nightspire@misp
ninjaloc|malware||?NinjaLoc@misp
nitro|actor||?Nitro@misp|?Covert Grove@misp
nitrogen|malware||?Nitrogen@misp
njrat|malware||njRAT@own
nm4|malware||?NM4@misp
nmcrypt|malware||?NMCRYPT@misp
nmoreia-2-0|malware||?NMoreia 2.0@misp|?HakunaMatataRansomware@misp
nmoreira|malware||?NMoreira@misp|?Fake Maktub@misp|?XRatTeam@misp|?XPan@misp
noblis|malware||?Noblis@misp
nocturnal-spider|actor||NOCTURNAL SPIDER@misp
node-js|product||Node.js@own
nodera|malware||?Nodera@misp
noescape|malware||?Noescape@misp
nog4yh4n|malware||?Nog4yH4n@misp
nokoyawa|malware||?Nokoyawa@misp
nomad-panda|actor||NOMAD PANDA@misp
nomikon|malware||?Nomikon@misp
noname|malware||?Noname@misp
noname057-16|actor||NoName057(16)@misp|NoName057@misp|05716nnm@misp|Nnm05716@misp
nonecms|product|thinkphp|noneCms@kev
noobcrypt|malware||?NoobCrypt@misp
north-grid|vendor||?North Grid@kev
nostromo|vendor||Nostromo@kev
notahero|malware||?NotAHero@misp
notepad-plus-plus|product||Notepad++@own
notrobin|actor||NOTROBIN@misp
nova|malware||?Nova@misp
novi-survey|vendor||Novi Survey@kev
nozelesn|malware||?Nozelesn@misp
npm|product||npm@own
nso-group|actor||NSO Group@own
nuke|malware||?Nuke@misp
nullbulge|actor||Nullbulge@misp
nullbyte|malware||?Nullbyte@misp
nulltica|malware||?Nulltica@misp
nuuo|vendor||?NUUO@kev
nvidia|vendor||Nvidia@own
nvms-1000|product|tvt|NVMS-1000@kev
nvrmini|product|nuuo|NVRmini@kev
nvrmini2|product|nuuo|NVRmini2@kev
nvrmre|malware||?Nvrmre@misp
nx|vendor||?Nx@kev
nx-console|product|nx|Nx Console@kev|?Console@kev
nyton|malware||?Nyton@misp
nyxargroup|actor||NyxarGroup@misp
nzmr|malware||?NZMR@misp
obscura|malware||?Obscura@misp
obsidian-orb|malware||?Obsidian Orb@misp
oceans|malware||?Oceans@misp
ocelot-ransomware|malware||?Ocelot Ransomware@misp|?Ocelot Locker@misp
oct|malware||?OCT@misp|?OctEncrypt@misp
october-cms|vendor||October CMS@kev
octovillan|malware||?Octovillan@misp
odcodc|malware||?ODCODC@misp
ofbiz|product|apache|OFBiz@kev
officescan|product|trend-micro|OfficeScan@kev
offwhite|malware||?Offwhite@misp
ogre|malware||?Ogre@misp
ohno-fakepdf|malware||?OhNo-FakePDF@misp
oilalpha|actor||OilAlpha@misp
oilrig|actor||OilRig@misp,attack|Twisted Kitten@misp|?Cobalt Gypsy@misp,attack|Crambus@misp,attack|Helix Kitten@misp,attack|APT 34@misp,attack|IRN2@misp,attack|ATK40@misp|G0049@misp|Evasive Serpens@misp,attack|Hazel Sandstorm@misp,attack|EUROPIUM@misp,attack|TA452@misp,attack|Earth Simnavaz@misp,attack|?SOLAR ION@misp|ITG13@attack|CHRYSENE@misp|Greenbug@misp
okta|vendor||Okta@own
oldgremlin|actor||OldGremlin@misp
oled|malware||?Oled@misp
omnipcx|product|alcatel|OmniPCX@kev
omnisphere|malware||?OmniSphere@misp
omnissa|vendor||Omnissa@kev
onedrive|product|microsoft|OneDrive@own
onepercent|malware||?Onepercent@misp
oneview|product|hpe|OneView@kev
oni|malware||?ONI@misp
oniondog|actor||OnionDog@misp
onyx-ransomeware|malware||?ONYX Ransomeware@misp
oops-ramenware|malware||?OoPS Ramenware@misp
oopslocker|malware||?OopsLocker@misp
opal-sleet|actor||Opal Sleet@misp|OSMIUM@misp|Konni@misp|Vedalia@misp
opdailyallowance|malware||?OPdailyallowance@misp
openai|vendor||OpenAI@own
openbsd|vendor||OpenBSD@kev
openfire|product|ignite-realtime|Openfire@kev
openplc|vendor||OpenPLC@kev
opensmtpd|product|openbsd|OpenSMTPD@kev
openssh|product||OpenSSH@own
openssl|product||OpenSSL@own
opentoyou|malware||?OpenToYou@misp
openview-network-node-manager|product|hp|OpenView Network Node Manager@kev
openvpn|product||OpenVPN@own
operation-bugdrop|actor||Operation BugDrop@misp
operation-c-major|actor||?Operation C-Major@misp|?C-Major@misp|?Transparent Tribe@misp,attack|?Mythic Leopard@misp,attack|ProjectM@misp,attack|APT36@misp,attack|TMP.Lapis@misp|Green Havildar@misp|COPPER FIELDSTONE@misp,attack|Earth Karkaddan@misp|Storm-0156@misp
operation-cobalt-whisper|actor||?Operation Cobalt Whisper@misp
operation-comando|actor||Operation Comando@misp
operation-drbcontrol|actor||Operation DRBControl@misp
operation-emmental|actor||Operation Emmental@misp|Retefe Gang@misp|Retefe Group@misp
operation-forumtroll|actor||Operation ForumTroll@misp
operation-ghoul|actor||?Operation Ghoul@misp
operation-global-iii|malware||?Operation Global III@misp
operation-kabar-cobra|actor||Operation Kabar Cobra@misp
operation-parliament|actor||?Operation Parliament@misp
operation-poison-needles|actor||?Operation Poison Needles@misp
operation-red-signature|actor||?Operation Red Signature@misp
operation-shadow-force|actor||?Operation Shadow Force@misp|TA-ShadowCricket@misp|?Larva-24013@misp
operation-shadowhammer|actor||Operation ShadowHammer@misp
operation-sharpshooter|actor||?Operation Sharpshooter@misp
operation-soft-cell|actor||?Operation Soft Cell@misp
operation-triangulation|actor||?Operation Triangulation@misp
operation-wizardopium|actor||Operation WizardOpium@misp
operation-wocao|actor||Operation Wocao@misp,attack
oracle|vendor||Oracle@own
oracle-bi-publisher|product|oracle|Oracle BI Publisher@kev|?BI Publisher@kev
oracle-e-business-suite|product|oracle|Oracle E-Business Suite@kev|E-Business Suite@kev
oracle-fusion-middleware|product|oracle|Oracle Fusion Middleware@kev|?Fusion Middleware@kev
oracle-intelligence-enterprise-edition|product|oracle|Oracle Intelligence Enterprise Edition@kev|?Intelligence Enterprise Edition@kev
orangeworm|actor||Orangeworm@misp,attack
orca|malware||?Orca@misp
ordinal|malware||?Ordinal@misp
ordinypt|malware||?Ordinypt@misp
orion|malware||?Orion@misp
orova|actor||Orova@misp
osgeo|vendor||OSGeo@kev
osiris|malware||?Osiris@misp
osno|malware||?Osno@misp
osyolorz-collective|malware||?Osyolorz Collective@misp
ourmine|actor||OurMine@misp
outlaw-spider|actor||OUTLAW SPIDER@misp
outsider|malware||?Outsider@misp
overflame|actor||OverFlame@misp
overlord-spider|actor||OVERLORD SPIDER@misp
owl|malware||?Owl@misp|?CryptoWire@misp
owncloud|vendor||ownCloud@kev
ox-thief|malware||?Ox Thief@misp
oxar|malware||?OXAR@misp
ozozalocker|malware||?OzozaLocker@misp
p660hn-t1a|product|zyxel|P660HN-T1A@kev
pacha-group|actor||Pacha Group@misp
packrat|actor||Packrat@misp
pacman|malware||?Pacman@misp
padcrypt|malware||?PadCrypt@misp
padlock-screenlocker|malware||?Padlock Screenlocker@misp
paessler|vendor||Paessler@kev
pale-panda|actor||PALE PANDA@misp
palo-alto-networks|vendor||Palo Alto Networks@own|Palo Alto@own
palo-alto-networks-expedition|product|palo-alto-networks|Palo Alto Networks Expedition@kev|?Expedition@kev
pan-os|product|palo-alto-networks|PAN-OS@own
pandora|malware||?Pandora@misp
papercut|vendor||PaperCut@kev
papercut-mf-ng|product|papercut|PaperCut MF/NG@kev|?MF/NG@kev
papercut-ng-mf|product|papercut|PaperCut NG/MF@kev|?NG/MF@kev
paradise|malware||?Paradise@misp
paradise2|malware||?paradise2@misp
parasite|malware||?Parasite@misp
parinacota|actor||PARINACOTA@misp|Wine Tempest@misp
passcv|actor||PassCV@misp
passlock|malware||?PassLock@misp
patched-lightning|actor||?Patched Lightning@misp|Storm-0113@misp
patcher|malware||?Patcher@misp
pay-or-lost|malware||?Pay-or-Lost@misp
pay2decrypt|malware||?Pay2Decrypt@misp
pay2key|malware||?Pay2Key@misp
payday-ransomware|malware||?PayDay Ransomware@misp
paydos|malware||?PayDOS@misp|?Serpent@misp
payfornature|malware||?PayForNature@misp
payloadbin|malware||?Payloadbin@misp
paymen45|malware||?Paymen45@misp
payoutsking|malware||?Payoutsking@misp
paysafegen-german|malware||?PaySafeGen (German)@misp|?Paysafecard Generator 2016@misp|?PaySafeCard@misp|?PaySafeGen@misp
paytool|actor||PayTool@misp
pclock3|malware||?PClock3@misp|?PClock SuppTeam@misp|?WinPlock@misp|?CryptoLocker clone@misp
pclock4|malware||?PClock4@misp|?PClock SysGop@misp
pear|vendor||?PEAR@kev
pear-archive-tar|product|pear|PEAR Archive_Tar@kev|?Archive_Tar@kev
pearl-sleet|actor||Pearl Sleet@misp|DEV-0215@misp|?LAWRENCIUM@misp
pec-2017|malware||?PEC 2017@misp
pedcont|malware||?Pedcont@misp
pegasus|malware||Pegasus@own
pendor|malware||?Pendor@misp
pennywise|malware||?Pennywise@misp
pentaho-business-analytics|product|hitachi-vantara|Pentaho Business Analytics@kev
people-s-cyber-army-of-russia|actor||People's Cyber Army of Russia@misp
peoplesoft-enterprise-peopletools|product|oracle|PeopleSoft Enterprise PeopleTools@kev
perl|vendor||Perl@kev
perswaysion|actor||PerSwaysion@misp
petrwrap|malware||?PetrWrap@misp
petya|malware||?Petya@misp|?Goldeneye@misp
pewcrypt-plus-decrypt|malware||?PewCrypt +decrypt@misp
pewdiepie|malware||?PewDiePie@misp
pewpew|malware||?PewPew@misp
pgpsnippet|malware||?PGPSnippet@misp
phalcon|malware||?Phalcon@misp
phantom|malware||?Phantom@misp
phantomcontrol|actor||PhantomControl@misp
phlox-tempest|actor||Phlox Tempest@misp|DEV-0796@misp
phobos|malware||?Phobos@misp|?Java NotDharma@misp
phobosimposter|malware||?PhobosImposter@misp
phonenumber|malware||?PhoneNumber@misp
php|product||PHP@own
phpmyadmin|vendor||phpMyAdmin@kev
phpunit|vendor||PHPUnit@kev
pi-hole|vendor||Pi-hole@kev
pickaxe|actor||?Pickaxe@misp|Prying Libra@misp
picklesransomware|malware||?PicklesRansomware@misp|?Pickles@misp
pico|malware||?PICO@misp
pinchy-spider>gold-southfield|actor||PINCHY SPIDER@misp
pink-sandstorm|actor||Pink Sandstorm@misp,attack|AMERICIUM@misp,attack|BlackShadow@misp,attack|DEV-0022@misp|Agrius@misp,attack|Agonizing Serpens@misp,attack|UNC2428@misp|SPECTRAL KITTEN@misp
pinstripe-lightning>aridviper|actor||?Pinstripe Lightning@misp
piratelock|malware||?Piratelock@misp
pirateware|malware||?Pirateware@misp
pittytiger|actor||PittyTiger@attack
pizhon|malware||?Pizhon@misp
pizzacrypts|malware||?PizzaCrypts@misp
pizzo-spider|actor||PIZZO SPIDER@misp|DD4BC@misp|Ambiorx@misp
planetary|malware||?Planetary@misp
platinum|actor||?PLATINUM@misp,attack|TwoForOne@misp|G0068@misp|ATK33@misp
play|malware||?Play@own,attack,misp|PlayCrypt@own
playboy|malware||?Playboy@misp
playsms|vendor||PlaySMS@kev
pleaseread|malware||?PleaseRead@misp|?VHDLocker@misp
plex|vendor||Plex@kev
plex-media-server|product|plex|Plex Media Server@kev|?Media Server@kev
plugx|malware||PlugX@own
plushdaemon|actor||PlushDaemon@misp
poison-carp|actor||?POISON CARP@misp|?Evil Eye@misp|?Red Dev 16@misp|Earth Empusa@misp
poisonfang|malware||?PoisonFang@misp
poisonseed|actor||PoisonSeed@misp
poisonus-panda|actor||POISONUS PANDA@misp
pojie|malware||?Pojie@misp
pokemongo|malware||?PokemonGO@misp
polkit|product|red-hat|Polkit@kev
polonium|actor||?POLONIUM@misp,attack|?Plaid Rain@misp,attack|UNC4453@misp|GREATRIFT@misp|INCENDIARY JACKAL@misp
polyglot|malware||?Polyglot@misp
polyvice|malware||?Polyvice@misp
ponyfinal|malware||?PonyFinal@misp
poolezoor|malware||?PooleZoor@misp
popcorn-time|malware||?PopCorn Time@misp
pornblackmailer|malware||?PornBlackmailer@misp
poseidon-group|actor||Poseidon Group@misp,attack|G0033@misp
postgresql|product||PostgreSQL@own
potato|malware||?Potato@misp
povisomware|malware||?Povisomware@misp
powerhentai|malware||?PowerHentai@misp
powerlocky|malware||?PowerLocky@misp
powerpoint|product|microsoft|PowerPoint@kev
powerpool|actor||PowerPool@misp|IAmTheKing@misp
powershell-locker-2013|malware||?PowerShell Locker 2013@misp
powershell-locker-2015|malware||?PowerShell Locker 2015@misp
powerware|malware||?PowerWare@misp|?PoshCoder@misp
powerworm|malware||?PowerWorm@misp
ppdddp|malware||?PPDDDP@misp
pr0tector|malware||?Pr0tector@misp
predator|malware||?Predator@misp
predator-panda|actor||PREDATOR PANDA@misp
predatory-sparrow|actor||?Predatory Sparrow@misp|?Indra@misp|Gonjeshke Darande@misp
prettier|vendor||?Prettier@kev
priapos|malware||?Priapos@misp
primefaces|product|primetek|Primefaces@kev
primetek|vendor||Primetek@kev
princess-evolution|malware||?Princess Evolution@misp|?PrincessLocker Evolution@misp
princess-locker|malware||?Princess Locker@misp
prinz-eugen|malware||?Prinz Eugen@misp
prism|malware||?PRISM@misp
procc|actor||ProCC@misp
procurve-manager|product|hp|ProCurve Manager@kev|?PCM@kev
progress|vendor||?Progress@own|Progress Software@own
project23|malware||?Project23@misp
project34|malware||?Project34@misp
project57|malware||?Project57@misp
projectsauron|actor||ProjectSauron@misp,attack|?Strider@misp,attack|?Sauron@misp|G0041@misp
projectsend|vendor||ProjectSend@kev
prolific-puma|actor||?Prolific Puma@misp
prolock|malware||?ProLock@misp
prometey|malware||?Prometey@misp
prometheus|malware||?Prometheus@misp
promethium|actor||PROMETHIUM@misp,attack|StrongPity@misp,attack|G0056@misp|?APT-C-41@misp
proofpoint|vendor||Proofpoint@own
prophet-spider|actor||Prophet Spider@misp|?GOLD MELODY@misp|UNC961@misp
proposalcrypt|malware||?ProposalCrypt@misp
proself|product|north-grid|Proself@kev
protected|malware||?Protected@misp
proton|malware||?Proton@misp
providence|malware||?Providence@misp
proxima|malware||?Proxima@misp
prtg-network-monitor|product|paessler|PRTG Network Monitor@kev
ps2exe|malware||?Ps2exe@misp
pscrypt|malware||?PSCrypt@misp
pshcrypt|malware||?PshCrypt@misp
pt30x-sdi-ndi|product|ptzoptics|PT30X-SDI/NDI@kev
ptc|vendor||?PTC@kev
ptp|malware||?PTP@misp
ptzoptics|vendor||PTZOptics@kev
pubg|malware||?PUBG@misp
pulpfictionquote|malware||?PulpFictionQuote@misp
pulpy|malware||?Pulpy@misp
pulse-secure|vendor|ivanti|?Pulse Secure@kev
pump|malware||?Pump@misp
punisher|malware||?Punisher@misp
punk-003|actor||?puNK-003@misp
pure-storage|vendor||?Pure Storage@cve
purelocker|malware||?PureLocker@misp
purplehaze|actor||PurpleHaze@misp
pwndlocker|malware||?PwndLocker@misp
pycl|malware||?PyCL@misp|?Dxh26wam@misp
pyl33t|malware||?PyL33T@misp
pypi|product||PyPI@own
pyrx|malware||?Pyrx@misp
pytehole|malware||?PyteHole@misp
pzdc|malware||?PZDC@misp
qakbot|malware||QakBot@own|Qbot@own
qilin|malware||Qilin@own,misp|?Agenda@own,misp
qilin-securotrop|malware||?qilin-securotrop@misp
qinynore|malware||?Qinynore@misp
qiulong|malware||?Qiulong@misp
qkg|malware||?qkG@misp
qlik|vendor||Qlik@kev
qlik-sense|product|qlik|Qlik Sense@kev|?Sense@kev
qlocker|malware||?Qlocker@misp
qnap|vendor||QNAP@own
qnap-helpdesk|product|qnap|QNAP Helpdesk@kev|?Helpdesk@kev
qnap-network-attached-storage|product|qnap|QNAP Network Attached Storage@kev|?Network Attached Storage@kev
qnap-photo-station|product|qnap|QNAP Photo Station@kev|?Photo Station@kev
qnap-qts|product|qnap|QNAP QTS@kev|?QTS@kev
qnapcrypt|malware||?QNAPCrypt@misp
quakeway|malware||?QuakeWay@misp
qualcomm|vendor||Qualcomm@kev
qualitia|vendor||Qualitia@kev
qualitia-active-mail|product|qualitia|Qualitia Active! Mail@kev|?Active! Mail@kev
quantumlocker|malware||?QuantumLocker@misp|?Mount Locker@misp|?DagonLocker@misp
quest|vendor||?Quest@kev
quicklock|malware||?Quicklock@misp
quilted-tiger|actor||?QUILTED TIGER@misp|Chinastrats@misp,attack|?Patchwork@misp,attack|?Monsoon@misp,attack|Sarit@misp|?Dropping Elephant@misp,attack|?APT-C-09@misp|ZINC EMERSON@misp|ATK11@misp|G0040@misp|Orange Athos@misp|Thirsty Gemini@misp|?Hangover Group@attack|?Operation Hangover@attack
quoter|malware||?Quoter@misp
qwerty|malware||?Qwerty@misp
qweuirtksd|malware||?Qweuirtksd@misp
qyick|malware||?Qyick@misp
r00tk1t|actor||R00tK1T@misp
r3store|malware||?R3store@misp
r980|malware||?R980@misp
ra-group|malware||?Ra Group@misp
raa-encryptor|malware||?RAA encryptor@misp|?RAA@misp|?RAA SEP@misp
rabbit-hole|malware||?Rabbit Hole@misp
rabbitfox|malware||?RabbitFox@misp
rabion|malware||?Rabion@misp
radamant|malware||?Radamant@misp
radar|malware||?Radar@misp
radiant-group|malware||?Radiant Group@misp
radio-panda|actor||RADIO PANDA@misp|?Shrouded Crossbow@misp
ragnar-locker|malware||?Ragnar Locker@misp
ragnarok|malware||?Ragnarok@misp
rahdit|actor||RaHDit@misp|Russian Angry Hackers Did It@misp
rails|vendor||?Rails@kev
rails-ruby-on-rails|product|rails|Rails Ruby on Rails@kev|?Ruby on Rails@kev
rakhni|malware||?Rakhni@misp|?Agent.iih@misp|?Aura@misp|?Autoit@misp|?Pletor@misp|?Rotor@misp|?Lamer@misp|?Isda@misp|?Cryptokluchen@misp|?Bandarchor@misp
ralord|malware||?Ralord@misp
ramp|malware||?Ramp@misp
ramsey|malware||?Ramsey@misp
ramsomeer|malware||?Ramsomeer@misp
rancor|actor||?RANCOR@misp,attack|?Rancor group@misp|G0075@misp|Rancor Taurus@misp
rancoz|malware||?Rancoz@misp
random30|malware||?Random30@misp
randomlocker|malware||?RandomLocker@misp
ranion|malware||?Ranion@misp
ranion-raasransomware|malware||?Ranion RaasRansomware@misp
rannoh|malware||?Rannoh@misp
ranran|malware||?RanRan@misp|?ZXZ@misp
ranrans|malware||?RanRans@misp
rans0mlocked|malware||?Rans0mLocked@misp
ransed|malware||?Ransed@misp
ransoc|malware||?Ransoc@misp
ransom-corp|malware||?Ransom Corp@misp
ransom-prank|malware||?Ransom Prank@misp
ransom102|malware||?Ransom102@misp
ransom32|malware||?Ransom32@misp
ransomaes|malware||?RansomAES@misp
ransombay|malware||?Ransombay@misp
ransomblox|malware||?RansomBlox@misp
ransomcartel|malware||?Ransomcartel@misp
ransomcortex|malware||?Ransomcortex@misp
ransomcuck|malware||?RansomCuck@misp
ransomed|malware||?Ransomed@misp
ransomedvc2|malware||?ransomedvc2@misp
ransomexx|malware||?RansomEXX@misp|?Ransom X@misp|?Defray777@misp|?Defray 2018@misp
ransomhouse|actor||RansomHouse@misp
ransomhub|malware||RansomHub@own,misp
ransomlock|malware||?RansomLock@misp
ransommine|malware||?RansomMine@misp
ransomnix|malware||?Ransomnix@misp
ransomplus|malware||?RansomPlus@misp
ransomuserlocker|malware||?RansomUserLocker@misp
ransomvc|actor||RansomVC@misp|?Ransomed.vc@misp
ransomware-blog|malware||?Ransomware Blog@misp
ransomwarrior|malware||?RansomWarrior@misp
ranzy|malware||?Ranzy@misp
rapid-2-0|malware||?Rapid 2.0@misp
rapid-3-0|malware||?Rapid 3.0@misp
rapid-gillette|malware||?Rapid-Gillette@misp
rapture|malware||?Rapture@misp
rarlab|vendor||RARLAB@kev
rarucrypt|malware||?RaRuCrypt@misp
rarvault|malware||?RarVault@misp
raspberry-typhoon>lotus-panda|actor||Raspberry Typhoon@misp
raspite|actor||RASPITE@misp,attack|LeafMiner@misp,attack
rastakhiz|malware||?RASTAKHIZ@misp
ratpak-spider|actor||RATPAK SPIDER@misp
ray-project|vendor||Ray-Project@kev
ray-project-ray|product|ray-project|Ray-Project Ray@kev|?Ray@kev
raznatovic|malware||?Raznatovic@misp
razor|malware||?Razor@misp
razor-tiger|actor||?RAZOR TIGER@misp|SideWinder@misp,attack|?Rattlesnake@misp,attack|?APT-C-17@misp|?T-APT-04@misp,attack
razy|malware||?Razy@misp
rconfig|vendor||rConfig@kev
react-native-community|vendor||?React Native Community@kev
realtek|vendor||Realtek@kev
realtek-ap-router-sdk|product|realtek|Realtek AP-Router SDK@kev|?AP-Router SDK@kev
realtek-jungle-software-development-kit|product|realtek|Realtek Jungle Software Development Kit@kev|?Jungle Software Development Kit@kev
rebel-jackal|actor||Rebel Jackal@misp|FallagaTeam@misp
reckless-rabbit|actor||?Reckless Rabbit@misp
recoverpoint-for-virtual-machines|product|dell|RecoverPoint for Virtual Machines@kev
rector|malware||?Rector@misp
red|malware||?Red@misp
red-alert|malware||?Red Alert@misp
red-charon|actor||Red Charon@misp
red-dev-17|actor||?Red Dev 17@misp
red-hat|vendor||Red Hat@own
red-lili|actor||Red-Lili@misp
red-menshen|actor||Red Menshen@misp|?Red Dev 18@misp|Earth Bluecrow@misp
red-nue|actor||?Red Nue@misp|LuoYu@misp
redact|malware||?Redact@misp
redalpha|actor||RedAlpha@misp|DeepCliff@misp|?Red Dev 3@misp
redants|malware||?RedAnts@misp
redboot|malware||?RedBoot@misp
reddelta>mustang-panda|actor||RedDelta@misp
redecho|actor||RedEcho@misp,attack
redeye|malware||?RedEye@misp
redfly|actor||Redfly@misp
redfox|malware||?RedFox@misp
redgolf|actor||RedGolf@misp
redis|product||Redis@own
redjuliett|actor||RedJuliett@misp
redkeeper|malware||?Redkeeper@misp
redkitten|actor||RedKitten@misp
redline-stealer|malware||RedLine Stealer@own
redroman|malware||?RedRoman@misp
redrum|malware||?RedRum@misp
redshot|malware||?Redshot@misp
redstinger|actor||RedStinger@misp|?Bad Magic@misp
reetner|malware||?Reetner@misp
ref2924|actor||REF2924@misp
ref5961|actor||REF5961@misp
ref7707|actor||REF7707@misp|?CL-STA-0049@misp|Jewelbug@misp
regretlocker|malware||?RegretLocker@misp
rejetto|vendor||Rejetto@kev
rejetto-http-file|product|rejetto|Rejetto HTTP File@kev|?HTTP File@kev
rekensom|malware||?RekenSom@misp
rektlocker|malware||?RektLocker@misp
rektware|malware||?Rektware@misp
relic|malware||?Relic@misp
relock|malware||?Relock@misp
remcos|malware||Remcos@own|RemcosRAT@own
remindme|malware||?RemindMe@misp
renamex12|malware||?RenameX12@misp
renlocker-ransomware|malware||?RenLocker Ransomware@misp
rensenware|malware||?RensenWare@misp
rentyr|malware||?Rentyr@misp
reolink|vendor||Reolink@kev
restolocker|malware||?RestoLocker@misp
resumelooters|actor||ResumeLooters@misp
resurrection|malware||?Resurrection@misp
retis|malware||?Retis@misp
retmydata|malware||?RetMyData@misp
returned-libra|actor||Returned Libra@misp|?8220 Mining Group@misp
revenge|malware||?Revenge@misp
revengehotels|actor||RevengeHotels@misp
reveton|malware||?Reveton@misp
reviewdog|vendor||reviewdog@kev
revil|malware||REvil@own,misp|Sodinokibi@own,misp
revolution|malware||?Revolution@misp
reynolds|malware||?Reynolds@misp
reyptson|malware||?Reyptson@misp
rgb-team|actor||?RGB-TEAM@misp
rhadamanthys|malware||Rhadamanthys@own
rhino|malware||?Rhino@misp
rhysida|malware||Rhysida@own,misp
riddle-spider|actor||RIDDLE SPIDER@misp
rijndael|malware||?Rijndael@misp
rincrypt|malware||?Rincrypt@misp
rip-phoenix|malware||?RIP (Phoenix)@misp|?RIP@misp|?Phoenix@misp
rippersec|actor||RipperSec@misp
risen|malware||?Risen@misp
rlc-410w|product|reolink|RLC-410W@kev
rns|malware||?RNS@misp
roaming-mantis|actor||?Roaming Mantis@misp|?Roaming Mantis Group@misp
roaming-tiger|actor||?Roaming Tiger@misp|?BRONZE WOODLAND@misp|?Rotten Tomato@misp
robbing-hood|malware||?Robbing Hood@misp
robinhood|malware||?RobinHood@misp|?HelpYemen@misp
rocke|actor||Rocke@misp,attack|Aged Libra@misp
rocket-kitten|actor||Rocket Kitten@misp|TEMP.Beanie@misp|Thamar Reservoir@misp|Timberworm@misp
rocketmq|product|apache|RocketMQ@kev
rockwell-automation|vendor||Rockwell Automation@own|Rockwell@own
roga|malware||?Roga@misp
rogue-ht|malware||?Rogue HT@misp
rokku|malware||?Rokku@misp
romcom|actor||RomCom@misp|Storm-0978@misp|UAT-5647@misp
rontok|malware||?Rontok@misp
rook|malware||?Rook@misp
roshalock|malware||?RoshaLock@misp
roundcube|vendor||Roundcube@kev
routeros|product|mikrotik|RouterOS@kev
royal|malware||?Royal@misp
rozalocker|malware||?RozaLocker@misp|?Roza@misp
rozlok|malware||?Rozlok@misp
rransom|malware||?Rransom@misp
rsa-ni|malware||?RSA-NI@misp
rsa2048pro|malware||?RSA2048Pro@misp
rsautil|malware||?RSAUtil@misp|?Vagger@misp|?DONTSLIP@misp
rt-ax55|product|asus|RT-AX55@kev
rtm|actor||?RTM@misp,attack|G0048@misp
rtm-locker|malware||?Rtm Locker@misp
ruby-sleet|actor||Ruby Sleet@misp|CERIUM@misp
rubycarp|actor||RUBYCARP@misp
ruckus-wireless|vendor||Ruckus Wireless@kev
run-some-wares|malware||?Run Some Wares@misp
runexememory|malware||?RunExeMemory@misp
runsomewere|malware||?Runsomewere@misp
rush|malware||?Rush@misp
ruskinet|actor||RuskiNet@misp
russenger|malware||?Russenger@misp
russian-eda2|malware||?Russian EDA2@misp
russian-globe|malware||?Russian Globe@misp
russianroulette|malware||?RussianRoulette@misp
rustylocker|malware||?Rustylocker@misp
ruthless-rabbit|actor||?Ruthless Rabbit@misp
rv-series-routers|product|cisco|RV Series Routers@kev
rv260|product|cisco|RV260@kev
rv325|product|cisco|RV325@kev
rv340|product|cisco|RV340@kev
rv345|product|cisco|RV345@kev
ryuk|malware||Ryuk@own,misp
saad-tycoon|actor||Saad Tycoon@misp
sabbath|malware||?Sabbath@misp
sabre-panda|actor||SABRE PANDA@misp
sad|malware||?SAD@misp
sadcomputer|malware||?SadComputer@misp
sadogo|malware||?Sadogo@misp
sadstory|malware||?SADStory@misp
safari|product|apple|Safari@own
safepay|malware||?Safepay@misp
sage|malware||?Sage@misp
sage-2-0|malware||?Sage 2.0@misp
sage-2-2|malware||?Sage 2.2@misp
saintbear|actor||SaintBear@misp,attack|TA471@misp,attack|UAC-0056@misp,attack|Nascent Ursa@misp|Nodaria@misp|Storm-0587@misp,attack|DEV-0587@misp|Lorec53@misp,attack|Lorec Bear@misp
salesforce|vendor||Salesforce@own
salsa|malware||?Salsa@misp
salt-typhoon|actor||Salt Typhoon@own,attack,misp|GhostEmperor@misp|FamousSparrow@misp|UNC2286@misp|RedMike@misp|OPERATOR PANDA@misp
saltstack|vendor||SaltStack@kev
saltstack-salt|product|saltstack|SaltStack Salt@kev|?Salt@kev
salty-spider|actor||SALTY SPIDER@misp
samas-samsam|malware||?Samas-Samsam@misp|?samsam.exe@misp|?MIKOPONI.exe@misp|?RikiRafael.exe@misp|?showmehowto.exe@misp|?SamSam@misp|?Samas@misp
samba|vendor||Samba@kev
sambaspider|actor||SAMBASPIDER@misp
samsung|vendor||Samsung@kev
samsung-mobile|vendor||Samsung Mobile@cve
samurai-panda|actor||SAMURAI PANDA@misp|?PLA Navy@misp|?Wisp Team@misp
sandcat|actor||SandCat@misp
sandman-apt|actor||?Sandman APT@misp
sands-casino|actor||?Sands Casino@misp
sandworm|actor||Sandworm@own,misp|Quedagh@misp,attack|VOODOO BEAR@misp,attack|?TEMP.Noble@misp|IRON VIKING@misp,attack|G0034@misp|?ELECTRUM@misp,attack|TeleBots@misp,attack|?IRIDIUM@misp,attack|Blue Echidna@misp|FROZENBARENTS@misp,attack|UAC-0113@misp|Seashell Blizzard@misp,attack|UAC-0082@misp|APT44@misp,attack|SANDWORM RELIC@misp|Sandworm Team@attack|BlackEnergy@attack
sandworm-team>sandworm|actor||Sandworm Team@attack
sangoma|vendor||Sangoma@kev
santa-encryptor|malware||?Santa Encryptor@misp
sap|vendor||SAP@own
sap-commerce-cloud|product|sap|SAP Commerce Cloud@kev|?Commerce Cloud@kev
sap-customer-relationship-management|product|sap|SAP Customer Relationship Management@kev|?Customer Relationship Management@kev
sap-solution-manager|product|sap|SAP Solution Manager@kev|?Solution Manager@kev
saramat|malware||?Saramat@misp
saransom|malware||?SARansom@misp
sarcoma|malware||?Sarcoma@misp|?Sarcoma Ransomware Group@misp
sardoninir|malware||?Sardoninir@misp
satan|malware||?Satan@misp
satan-cryptor-2-0|malware||?Satan Cryptor 2.0@misp
satan-s-doom-crypter|malware||?Satan's Doom Crypter@misp
satan666|malware||?Satan666@misp
satana|malware||?Satana@misp
satancd|malware||?Satancd@misp
satancryptor-go|malware||?SatanCryptor Go@misp
satanlock|malware||?Satanlock@misp
saturn|malware||?Saturn@misp
satyr|malware||?Satyr@misp
savefiles|malware||?SAVEfiles@misp
savethequeen|malware||?SaveTheQueen@misp
scadabr|product|openplc|ScadaBR@kev
scamclub|actor||ScamClub@misp
scammerlocker-ht|malware||?ScammerLocker HT@misp
scammerlocker-ph|malware||?ScammerLocker Ph@misp
scarab|actor||?Scarab@misp
scarlet-mimic|actor||?Scarlet Mimic@misp,attack|G0029@misp|Golfing Taurus@misp
scarleteel|actor||SCARLETEEL@misp
scarred-manticore|actor||Scarred Manticore@misp
scatterbrain|malware||?Scatterbrain@misp
scattered-canary|actor||?Scattered Canary@misp
scattered-lapsus-hunters|actor||Scattered Lapsus Hunters@misp
scattered-spider|actor||Scattered Spider@own,misp,attack|UNC3944@misp,attack|Muddled Libra@misp|Oktapus@misp|?Scattered Swine@misp|?Scatter Swine@misp|Octo Tempest@misp,attack|0ktapus@misp|Storm-0971@misp|DEV-0971@misp|Starfraud@misp|Roasted 0ktapus@attack|Storm-0875@attack
schneider-electric|vendor||Schneider Electric@kev
schneider-electric-u-motion-builder|product|schneider-electric|Schneider Electric U.motion Builder@kev|?U.motion Builder@kev
schoolboys|malware||?Schoolboys@misp
schwerer|malware||?Schwerer@misp
sciencelogic|vendor||ScienceLogic@kev
sciencelogic-sl1|product|sciencelogic|ScienceLogic SL1@kev|?SL1@kev
scorpionlocker|malware||?ScorpionLocker@misp
scrabber|malware||?Scrabber@misp
scraper|malware||?Scraper@misp
screamedjungle|actor||ScreamedJungle@misp
screenconnect|product|connectwise|ScreenConnect@kev
screenos|product|juniper|ScreenOS@kev
scripted-sparrow|actor||?Scripted Sparrow@misp
scroboscope|malware||?Scroboscope@misp
scully-spider|actor||SCULLY SPIDER@misp
sd-wan-wanop|product|citrix|SD-WAN WANOP@kev
sea-turtle|actor||?Sea Turtle@misp,attack|?COSMIC WOLF@misp,attack|?Marbled Dust@misp,attack|?SILICON@misp,attack|Teal Kurma@misp,attack|UNC1326@misp
secp0|malware||?secp0@misp
secretsystem|malware||?SecretSystem@misp
securecryptor|malware||?SecureCryptor@misp
securotrop|malware||?Securotrop@misp
seginchile|malware||?SeginChile@misp
sekhmet|malware||?Sekhmet@misp
send-id-to|malware||?SEND.ID.TO@misp
sensayq|malware||?Sensayq@misp
sentinelone|vendor||SentinelOne@own
seoirse|malware||?Seoirse@misp
seon|malware||?Seon@misp
sepsis|malware||?Sepsis@misp
sepsys|malware||?SepSys@misp
serbransom-2017|malware||?SerbRansom 2017@misp
serpent-2017|malware||?Serpent 2017@misp|?Serpent Danish@misp
serpico|malware||?Serpico@misp
serv-u|product|solarwinds|Serv-U@kev
servicenow|vendor||ServiceNow@kev
servicenow-now-platform|product|servicenow|ServiceNow Now Platform@cve|?Now Platform@cve
servicenow-washington-dc-now|product|servicenow|ServiceNow Washington DC Now@kev|?Washington DC Now@kev
settra|malware||?Settra@misp
sevyware|malware||?Sevyware@misp
sexi|actor||SEXi@misp
sg-utm|product|sophos|SG UTM@kev
shadi|malware||?Shadi@misp
shadow|malware||?Shadow@misp
shadow-aether-015|actor||SHADOW-AETHER-015@misp
shadow-earth-053|actor||?Shadow-Earth-053@misp
shadow-network|actor||?Shadow Network@misp
shadow-void-042|actor||?SHADOW-VOID-042@misp
shadow-water-063|actor||?SHADOW-WATER-063@misp
shadowbyt3|malware||?shadowbyt3$@misp
shadowcryptor|malware||?ShadowCryptor@misp
shadowpad|malware||ShadowPad@own
shadowsyndicate|actor||ShadowSyndicate@misp
shadypanda|actor||ShadyPanda@misp
shaggypanther|actor||ShaggyPanther@misp
shahid-hemmat|actor||Shahid Hemmat@misp
shai-hulud|malware||Shai-Hulud@own
shamoon-group|actor||Shamoon Group@misp|?Cutting Sword of Justice@misp
sharefile|product|progress|ShareFile@own
sharepoint|product|microsoft|SharePoint@own
shark|malware||?Shark@misp|?Atom@misp
shark-spider|actor||SHARK SPIDER@misp
sharpboys|malware||?Sharpboys@misp
sharppanda|actor||SharpPanda@misp|?Sharp Dragon@misp
sharpshooter|actor||?Sharpshooter@attack
shelllocker|malware||?ShellLocker@misp
shinigamilocker|malware||?ShinigamiLocker@misp
shinolocker|malware||?ShinoLocker@misp
shinra|malware||?Shinra@misp
shinyhunters|actor||ShinyHunters@own,misp
shiro|product|apache|Shiro@kev
shkolotacrypt|malware||?ShkolotaCrypt@misp
shroudedsnooper|actor||ShroudedSnooper@misp
shrug|malware||?Shrug@misp
shujin|malware||?Shujin@misp|?KinCrypt@misp
shurl0ckr|malware||?ShurL0ckr@misp
shutdown57|malware||?Shutdown57@misp
shutupanddance|malware||?ShutUpAndDance@misp
sicari|malware||?Sicari@misp
sidecopy|actor||SideCopy@misp,attack
siegedsec|actor||SiegedSec@misp
siemens|vendor||Siemens@kev
sierra-wireless|vendor||Sierra Wireless@kev
siesta|actor||?Siesta@misp
sifrecikis|malware||?SifreCikis@misp
sifrecozucu|malware||?SifreCozucu@misp
sifreli-2017|malware||?Sifreli 2017@misp
sifreli-2019|malware||?Sifreli 2019@misp
sigma|malware||?Sigma@misp
sigrun|malware||?Sigrun@misp
silence-group|actor||?Silence group@misp|?Silence@misp,attack|WHISPER SPIDER@misp,attack
silent-chollima>andariel|actor||Silent Chollima@misp
silent-librarian|actor||?Silent Librarian@misp,attack|COBALT DICKENS@misp,attack|Mabna Institute@misp|TA407@misp,attack|TA4900@misp|Yellow Nabu@misp|Mabna Institute Group@misp
silent-ransom|malware||?Silent Ransom@misp
silentspring|malware||?SilentSpring@misp
silitnetwork|actor||SilitNetwork@misp
silkfin-agency|actor||SILKFIN AGENCY@misp
silkspecter|actor||SilkSpecter@misp
silverfish|actor||?SilverFish@misp
silverlight|product|microsoft|Silverlight@kev
silverterrier|actor||SilverTerrier@misp,attack
silvertor|malware||?Silvertor@misp
sima|actor||?Sima@misp
simalliance|vendor||SIMalliance@kev
simalliance-toolbox-browser|product|simalliance|SIMalliance Toolbox Browser@kev|?Toolbox Browser@kev
simatic-cp|product|siemens|SIMATIC CP@kev
simple-encoder|malware||?Simple_Encoder@misp|?Tilde@misp
simplehelp|vendor||SimpleHelp@kev
singing-spider|actor||SINGING SPIDER@misp
singularitymd|actor||SingularityMD@misp
sinobi|actor||Sinobi@misp
sintalocker|malware||?SintaLocker@misp
sitecore|vendor||Sitecore@kev
sitecore-experience-platform|product|sitecore|Sitecore Experience Platform@kev|?Experience Platform@kev
sitecore-xp|product|sitecore|Sitecore XP@kev|?XP@kev
sitefinity|product|progress|Sitefinity@kev
skia|product|google|Skia@kev
skidlocker|malware||?SkidLocker@misp|?Pompous@misp
skidsec|actor||SkidSec@misp|SkidSec Leaks@misp
skira-team|malware||?Skira Team@misp
skull|malware||?Skull@misp
skull-ht|malware||?Skull HT@misp
skyfile|malware||?SkyFile@misp
skyname|malware||?SkyName@misp|?Blablabla@misp
skype-for-business|product|microsoft|Skype for Business@kev
skysea|vendor||SKYSEA@kev
skysea-client-view|product|skysea|SKYSEA Client View@kev|?Client View@kev
skystars|malware||?SkyStars@misp
slam|malware||?Slam@misp
slankcryptor|malware||?SlankCryptor@misp
slime29|actor||SLIME29@misp
slime88|actor||SLIME88@misp
slimhem|malware||?Slimhem@misp
slingshot|actor||?Slingshot@misp
slopads|actor||SlopAds@misp
sloppylemming|actor||SloppyLemming@misp
slug|malware||?Slug@misp
sma100|product|sonicwall|SMA100@kev
sma1000|product|sonicwall|SMA1000@kev
small-business-rv160|product|cisco|Small Business RV160@kev
small-business-rv320|product|cisco|Small Business RV320@kev
smartbedded|vendor||Smartbedded@kev
smartconsole|product|check-point|SmartConsole@kev
smartermail|product|smartertools|SmarterMail@kev
smartertools|vendor||SmarterTools@kev
smartscreen-prompt|product|microsoft|SmartScreen Prompt@kev
smaug|malware||?Smaug@misp
smishing-triad|actor||Smishing Triad@misp
smoky-spider|actor||SMOKY SPIDER@misp
smrss32|malware||?Smrss32@misp
smugx|actor||SmugX@misp
snake|malware||?Snake@misp
snake-ekans|malware||?Snake-Ekans@misp
snake-wine|actor||?Snake Wine@misp
snakelocker|malware||?SnakeLocker@misp
snatch|malware||?Snatch@misp
sneakychef|actor||SneakyChef@misp
snowflake|vendor||Snowflake@own
snowglobe|actor||SNOWGLOBE@misp|?Animal Farm@misp|ATK8@misp
snowpicnic|malware||?SnowPicnic@misp
snowsoul|actor||SnowSoul@misp
snslocker|malware||?SNSLocker@misp
socgholish|malware||SocGholish@own
sofucked|malware||?SoFucked@misp
solar-spider|actor||SOLAR SPIDER@misp
solaris|product|oracle|Solaris@kev
solarview|vendor||SolarView@kev
solarview-compact|product|solarview|SolarView Compact@kev|?Compact@kev
solarwinds|vendor||SolarWinds@kev
solarwinds-orion|product|solarwinds|SolarWinds Orion@kev|?Orion@kev
solarwinds-virtualization-manager|product|solarwinds|SolarWinds Virtualization Manager@kev|?Virtualization Manager@kev
solarwinds-web-help-desk|product|solarwinds|SolarWinds Web Help Desk@kev|?Web Help Desk@kev
soleenya|malware||?Soleenya@misp
solidbit|malware||?Solidbit@misp
solider|malware||?Solider@misp
soliton|vendor||Soliton@kev|Soliton Systems K.K@kev
solntsepek|actor||Solntsepek@misp
solr|product|apache|Solr@kev
somik1|malware||?Somik1@misp
sonatype|vendor||Sonatype@kev
sonatype-nexus-repository|product|sonatype|Sonatype Nexus Repository@kev|?Nexus Repository@kev
songxy|actor||SongXY@misp
sonicos|product|sonicwall|SonicOS@kev
sonicwall|vendor||SonicWall@kev
sonicwall-email-security|product|sonicwall|SonicWall Email Security@kev|?Email Security@kev
sonicwall-secure-remote-access|product|sonicwall|SonicWall Secure Remote Access@kev|?Secure Remote Access@kev|?SRA@kev
sophos|vendor||Sophos@kev
sophos-sfos|product|sophos|Sophos SFOS@kev|?SFOS@kev
sophos-xg-firewall|product|sophos|Sophos XG Firewall@kev|?XG Firewall@kev
sorebrect|malware||?SOREBRECT@misp
sorry-ht|malware||?Sorry HT@misp
sowbug|actor||Sowbug@misp,attack|G0054@misp
sp1d3r|actor||Sp1d3r@misp
spacebears|actor||SpaceBears@misp
sparklinggoblin|actor||SparklingGoblin@misp
sparta|malware||?Sparta@misp
spartacus|malware||?Spartacus@misp
spartcrypt|malware||?SpartCrypt@misp
spectre|malware||?Spectre@misp
sphinx|malware||?Sphinx@misp
spicy-panda|actor||SPICY PANDA@misp
spikedwine|actor||SPIKEDWINE@misp
spirigatito|malware||?Spirigatito@misp
spiteful-doubletake|malware||?Spiteful Doubletake@misp
splunk|vendor||Splunk@kev
spongebob|malware||?SpongeBob@misp
spook|malware||?Spook@misp
spora|malware||?Spora@misp
spreadsheet-parseexcel|vendor||Spreadsheet::ParseExcel@kev
spy-corporate|malware||?Spy Corporate@misp
sq|malware||?SQ_@misp|?VO_@misp
sql-server|product|microsoft|SQL Server@own
srimax|vendor||Srimax@kev
srimax-output-messenger|product|srimax|Srimax Output Messenger@kev|?Output Messenger@kev
sslvpn-sma100|product|sonicwall|SSLVPN SMA100@kev
stac5143|actor||STAC5143@misp
stalinlocker|malware||?StalinLocker@misp
stampado|malware||?Stampado@misp
stardust-chollima>apt38|actor||STARDUST CHOLLIMA@misp
stargazer-goblin|actor||?Stargazer Goblin@misp
starry-addax|actor||Starry Addax@misp
stealc|malware||StealC@own
stealth-falcon|actor||?Stealth Falcon@misp,attack|FruityArmor@misp|G0038@misp
stealth-mango-and-tangelo|actor||?Stealth Mango and Tangelo@misp
steel|malware||?Steel@misp
stinger|malware||?Stinger@misp
stolen-pencil|actor||?Stolen Pencil@attack
storagecrypt|malware||?StorageCrypt@misp
storagecrypter|malware||?StorageCrypter@misp|?SambaCry@misp
storm|malware||?Storm@misp
storm-0062|actor||Storm-0062@misp|Oro0lxy@misp|DarkShadow@misp
storm-0249|actor||Storm-0249@misp|DEV-0249@misp
storm-0252|actor||Storm-0252@misp|CHATTY SPIDER@misp
storm-0324|actor||Storm-0324@misp|DEV-0324@misp|Sagrid@misp|TA543@misp
storm-0381|actor||Storm-0381@misp|DEV-0381@misp
storm-0473|actor||Storm-0473@misp|UNC2849@misp
storm-0494|actor||Storm-0494@misp
storm-0501|actor||Storm-0501@misp,attack
storm-0506|actor||Storm-0506@misp
storm-0530|actor||Storm-0530@misp|DEV-0530@misp|H0lyGh0st@misp
storm-0539|actor||Storm-0539@misp
storm-0558|actor||Storm-0558@misp
storm-0826|actor||Storm-0826@misp
storm-0829|actor||Storm-0829@misp|DEV-0829@misp|Nwgen Team@misp
storm-0835|actor||Storm-0835@misp
storm-0867|actor||Storm-0867@misp|DEV-0867@misp
storm-0940|actor||Storm-0940@misp|CovertNetwork-1658@misp|ORB07@misp
storm-1044|actor||Storm-1044@misp|DEV-1044@misp
storm-1084|actor||Storm-1084@misp|DEV-1084@misp
storm-1099|actor||Storm-1099@misp
storm-1101|actor||Storm-1101@misp|DEV-1101@misp
storm-1113|actor||Storm-1113@misp|APOTHECARY SPIDER@misp
storm-1133|actor||Storm-1133@misp
storm-1152|actor||Storm-1152@misp
storm-1167|actor||Storm-1167@misp|DEV-1167@misp
storm-1175|actor||Storm-1175@misp
storm-1283|actor||Storm-1283@misp
storm-1286|actor||Storm-1286@misp
storm-1295|actor||Storm-1295@misp|DEV-1295@misp
storm-1516|actor||Storm-1516@misp|CopyCop@misp
storm-1567|actor||Storm-1567@misp
storm-1575|actor||Storm-1575@misp
storm-1674|actor||Storm-1674@misp
storm-1679|actor||Storm-1679@misp
storm-1747|actor||Storm-1747@misp
storm-1849|actor||Storm-1849@misp|UAT4356@misp
storm-1977|actor||Storm-1977@misp
storm-2077|actor||Storm-2077@misp|TAG-100@misp|RedNovember@misp
storm-2139|actor||Storm-2139@misp
storm-2372|actor||Storm-2372@misp
storm-2460|actor||Storm-2460@misp
storm-2561|actor||Storm-2561@misp
storm-2603|actor||Storm-2603@misp
storm-2657|actor||Storm-2657@misp
storm-2945|actor||Storm-2945@misp
storm-2949|actor||Storm-2949@misp
storm-cloud|actor||?Storm Cloud@misp
stormous|malware||?Stormous@misp
strawhat|malware||?StrawHat@misp
streamer|malware||?Streamer@misp
strictor|malware||?Strictor@misp
striked|malware||?Striked@misp
stroman|malware||?Stroman@misp
struts|product|apache|Struts@own|Struts2@own
stucxteam|actor||StucxTeam@misp
stupid|malware||?Stupid@misp
stupidjapan|malware||?StupidJapan@misp
stuxnet|malware||Stuxnet@own
styver|malware||?Styver@misp
styx|malware||?Styx@misp
such-crypt|malware||?Such_Crypt@misp
suchsecurity|malware||?SuchSecurity@misp
sudo|vendor||Sudo@kev
sugar|malware||?Sugar@misp
sugarcrm|vendor||SugarCRM@kev
sumavision|vendor||Sumavision@kev
sumavision-enhanced-multimedia|product|sumavision|Sumavision Enhanced Multimedia@kev|?Enhanced Multimedia@kev|?EMR@kev
suncrypt|malware||?SunCrypt@misp|?Sun@misp
sundawn|malware||?Sundawn@misp
sunglow-blizzard|actor||Sunglow Blizzard@misp|DEV-0665@misp
sunhillo|vendor||Sunhillo@kev
superb|malware||?SuperB@misp
superblack|malware||?Superblack@misp
supercrypt|malware||?SuperCrypt@misp
supportcenter-plus|product|zoho|SupportCenter Plus@kev
sureline|product|sunhillo|SureLine@kev
sureransom-ransomeware|malware||?SureRansom Ransomeware@misp
suri|malware||?Suri@misp
swan-vector|actor||?Swan Vector@misp
sweed|actor||SWEED@misp
sylhet-gang-sg|actor||SYLHET GANG-SG@misp
symantec|vendor|broadcom|Symantec@kev
symantec-messaging-gateway|product|symantec|Symantec Messaging Gateway@kev|?Messaging Gateway@kev
symbiom|malware||?Symbiom@misp
symmyware|malware||?SymmyWare@misp
synack|malware||?SynAck@misp
synacor|vendor||Synacor@kev
synapse|malware||?Synapse@misp
synccrypt|malware||?SyncCrypt@misp
synolocker|malware||?SynoLocker@misp
synology|vendor||Synology@own
syrk|malware||?Syrk@misp
sysaid|vendor||SysAid@kev
sysaid-on-prem|product|sysaid|SysAid On-Prem@kev|?On-Prem@kev
sysdown|malware||?SYSDOWN@misp
systemcrypter|malware||?SystemCrypter@misp
sz40|malware||?SZ40@misp
szflocker|malware||?SZFLocker@misp
t1happy|malware||?T1Happy@misp
ta2101|actor||TA2101@misp|?Maze Team@misp|TWISTED SPIDER@misp|?GOLD VILLAGE@misp|Storm-0216@misp|DEV-0216@misp|UNC2198@misp|TUNNEL SPIDER@misp
ta2536|actor||TA2536@misp
ta2541|actor||TA2541@misp,attack
ta2552|actor||TA2552@misp
ta2719|actor||TA2719@misp
ta2722|actor||TA2722@misp|Balikbayan Foxes@misp
ta2723|actor||TA2723@misp
ta2725|actor||TA2725@misp
ta402|actor||TA402@misp
ta406|actor||TA406@misp
ta410|actor||TA410@misp
ta428|actor||TA428@misp|Colourful Panda@misp|BRONZE DUDLEY@misp
ta444|actor||TA444@misp
ta453>apt35|actor||TA453@misp
ta455|actor||TA455@misp
ta459|actor||TA459@misp,attack|G0062@misp
ta482|actor||TA482@misp
ta4903|actor||TA4903@misp
ta4922|actor||TA4922@misp
ta499|actor||TA499@misp|Vovan@misp|?Lexus@misp
ta505|actor||TA505@misp,attack|SectorJ04@misp|SectorJ04 Group@misp|GRACEFUL SPIDER@misp|GOLD TAHOE@misp|Dudear@misp|G0092@misp|ATK103@misp|Hive0065@misp,attack|?CHIMBORAZO@misp,attack|Spandex Tempest@misp,attack|MONTY SPIDER@misp
ta516|actor||TA516@misp
ta530|actor||TA530@misp
ta547|actor||TA547@misp
ta554|actor||TA554@misp|TH-163@misp
ta555|actor||TA555@misp
ta558|actor||TA558@misp
ta570|actor||TA570@misp|DEV-0450@misp
ta571|actor||TA571@misp
ta575|actor||TA575@misp
ta577|actor||TA577@misp,attack|Hive0118@misp
ta578|actor||TA578@misp,attack
ta579|actor||TA579@misp
ta584|actor||TA584@misp|Storm-0900@misp
ta800|actor||TA800@misp
ta829|actor||TA829@misp
ta866|actor||TA866@misp
tag-112|actor||TAG-112@misp
tag-124|actor||TAG-124@misp|LandUpdate808@misp
tag-140|actor||TAG-140@misp
tag-28|actor||TAG-28@misp
tag-56|actor||TAG-56@misp
taidoor|actor||Taidoor@misp,attack|G0015@misp|Earth Aughisky@misp
takahiro-locker|malware||?Takahiro Locker@misp
tanstack|vendor||TanStack@kev
targetcompany|malware||?Targetcompany@misp
taronis|malware||?Taronis@misp
taskmasters|actor||?TaskMasters@misp|BlueTraveller@misp
tbhranso|malware||?TBHRanso@misp
team-underground|malware||?Team Underground@misp
team-xecuter|actor||Team-Xecuter@misp
team46|actor||Team46@misp|TaxOff@misp
teamcity|product|jetbrains|TeamCity@kev
teamo|malware||?Teamo@misp
teampcp|actor||TeamPCP@misp|Altered Spider@misp|PCPcat@misp|ShellForce@misp|DeadCatx3@misp|CanisterWorm@misp
teamspy-crew|actor||TeamSpy Crew@misp|TeamSpy@misp|Team Bear@misp|Anger Bear@misp|?IRON LYRIC@misp
teamt5|vendor||TeamT5@kev
teamtnt|actor||TeamTNT@misp,attack|Adept Libra@misp
teamviewer|vendor||TeamViewer@kev
teamxrat|actor||TeamXRat@misp|CorporacaoXRat@misp|CorporationXRat@misp
teamxxx|malware||?Teamxxx@misp
tear-dr0p|malware||?Tear Dr0p@misp
techandstrat|malware||?TechandStrat@misp
technicy|malware||?Technicy@misp
teclib|vendor||Teclib@kev
teclib-glpi|product|teclib|Teclib GLPI@kev|?GLPI@kev
teleboyi|actor||Teleboyi@misp
telecrypt|malware||?Telecrypt@misp
telegram|product||Telegram@own
telemessage|vendor||TeleMessage@kev
telerik|vendor|progress|Telerik@kev
telerik-report|product|progress|Telerik Report@kev
tellyouthepass|malware||?Tellyouthepass@misp
temp-heretic|actor||?TEMP_Heretic@misp
temp-hermit|actor||?TEMP.Hermit@misp|HERMIT NEPTUNE@misp
temp-veles|actor||TEMP.Veles@misp,attack|Xenotime@misp,attack|G0088@misp|ATK91@misp
temper-panda|actor||TEMPER PANDA@misp|Admin338@misp,attack|Team338@misp|?MAGNESIUM@misp|G0018@misp
temptick>tick|actor||TempTick@misp
tenda|vendor||Tenda@kev
tengu|malware||?Tengu@misp
terbium|actor||TERBIUM@misp
termite|malware||?Termite@misp
terramaster|vendor||TerraMaster@kev
teslacrypt-0-x-2-2-0|malware||?TeslaCrypt 0.x - 2.2.0@misp|?AlphaCrypt@misp
teslacrypt-3-0-plus|malware||?TeslaCrypt 3.0+@misp
teslacrypt-4-1a|malware||?TeslaCrypt 4.1A@misp
teslacrypt-4-2|malware||?TeslaCrypt 4.2@misp
teslaware|malware||?TeslaWare@misp
test-panda|actor||TEST PANDA@misp
tetrisphantom|actor||TetrisPhantom@misp
tflower|malware||?TFlower@misp
thanatos|malware||?Thanatos@misp
thanos|malware||?Thanos@misp
the-big-bang|actor||?The Big Bang@misp
the-brotherhood|malware||?The Brotherhood@misp
the-gentlemen|actor||?The Gentlemen@misp
the-gorgon-group|actor||The Gorgon Group@misp|Gorgon Group@misp,attack|Subaat@misp|ATK92@misp|G0078@misp|Pasty Gemini@misp
the-green-blood-group|malware||?The Green Blood Group@misp
the-magic|malware||?The Magic@misp
the-shadow-brokers|actor||?The Shadow Brokers@misp|?TSB@misp|?Shadow Brokers@misp
the-white-company|actor||?The White Company@attack
thecursedmurderer|malware||?TheCursedMurderer@misp
thedarkencryptor|malware||?TheDarkEncryptor@misp
thedarkoverlord|actor||TheDarkOverlord@misp
thewizards|actor||TheWizards@misp
thinkphp|vendor||ThinkPHP@kev
thor|malware||?Thor@misp
threat-actor-888|actor||?Threat Actor 888@misp
threat-finder|malware||?Threat Finder@misp
threat-group-1314|actor||?Threat Group-1314@attack|TG-1314@attack
threatmarket|malware||?Threatmarket@misp
threatsec|actor||Threatsec@misp
threatsonar-anti-ransomware|product|teamt5|ThreatSonar Anti-Ransomware@kev
thrip>lotus-panda|actor||Thrip@misp,attack
tht|malware||?THT@misp
thunderbird|product|mozilla|Thunderbird@own
thundercrypt|malware||?ThunderCrypt@misp
thunderx|malware||?ThunderX@misp
tianwu|actor||TianWu@misp
tibco|vendor||TIBCO@kev
tick|actor||?Tick@misp,attack|?Nian@misp|?BRONZE BUTLER@misp,attack|REDBALDKNIGHT@misp,attack|STALKER PANDA@misp|G0060@misp|Stalker Taurus@misp|?PLA Unit 61419@misp|Swirl Typhoon@misp|?TEMP.Tick@misp|?TICK CASTLE@misp
tidrone|actor||TIDRONE@misp|Earth Ammit@misp|?VENOM@misp
tigroumeow|vendor||tigroumeow@cve
tigroumeow-ai-engine|product|tigroumeow|tigroumeow AI Engine@cve|?AI Engine@cve
tiktok|product||TikTok@own
tiltedtemple|actor||TiltedTemple@misp|DEV-0322@misp|Circle Typhoon@misp
timc|malware||?Timc@misp
tiny-spider|actor||TINY SPIDER@misp
titan|malware||?Titan@misp
tj-actions|vendor||tj-actions@kev
tl-wa855re|product|tp-link|TL-WA855RE@kev
tl-wr841n|product|tp-link|TL-WR841N@kev
tm-sgnl|product|telemessage|TM SGNL@kev
toddycat|actor||ToddyCat@misp,attack|Websiic@misp
tomcat|product|apache|Tomcat@own
tommyleaks|malware||?Tommyleaks@misp
tomnom|malware||?TomNom@misp
tonto-team|actor||Tonto Team@misp,attack|CactusPete@misp,attack|KARMA PANDA@misp,attack|BRONZE HUNTLEY@misp,attack|?COPPER@misp|Red Beifang@misp|G0131@misp|?PLA Unit 65017@misp|Earth Akhlut@misp,attack|TAG-74@misp|?LONE CASTLE@misp
tooda|malware||?Tooda@misp
torchwood|malware||?Torchwood@misp
torlocker|malware||?TorLocker@misp
torrentlocker|malware||?TorrentLocker@misp|?Crypt0L0cker@misp|?CryptoFortress@misp|?Teerac@misp
tortoise|malware||?Tortoise@misp
tortoiseshell|actor||?Tortoiseshell@misp,attack|IMPERIAL KITTEN@misp|Yellow Liderc@misp,attack|TA456@misp,attack|DUSTYCAVE@misp|Crimson Sandstorm@misp,attack|Cuboid Sandstorm@misp|Smoke Sandstorm@misp|CURIUM@misp,attack
totalwipeout|malware||?TotalWipeOut@misp
toufan|malware||?Toufan@misp
towerweb|malware||?TowerWeb@misp
toxcar-cyber-team|actor||TOXCAR CYBER TEAM@misp
toxcrypt|malware||?Toxcrypt@misp
toxic|malware||?Toxic@misp
toxic-panda|actor||TOXIC PANDA@misp
tp-link|vendor||TP-Link@kev
tps1-0|malware||?TPS1.0@misp
tracer-kitten|actor||TRACER KITTEN@misp
tradertraitor|actor||TraderTraitor@misp|Jade Sleet@misp|UNC4899@misp|Pukchong@misp
traveling-spider|actor||TRAVELING SPIDER@misp
treck-tcp-ip-stack|vendor||Treck TCP/IP stack@kev
treck-tcp-ip-stack-ipv6|product|treck-tcp-ip-stack|Treck TCP/IP stack IPv6@kev|?IPv6@kev
trend-micro|vendor||Trend Micro@own
trend-micro-apex-central|product|trend-micro|Trend Micro Apex Central@kev|?Apex Central@kev
trend-micro-apex-one|product|trend-micro|Trend Micro Apex One@kev|?Apex One@kev
trend-micro-worry-free-business-security|product|trend-micro|Trend Micro Worry-Free Business Security@kev|?Worry-Free Business Security@kev
trick-or-treat|malware||?Trick-Or-Treat@misp
trickbot|malware||TrickBot@own
tridentlocker|actor||TridentLocker@misp
trigona|malware||?Trigona@misp
trihedral|vendor||Trihedral@kev
trimble|vendor||Trimble@kev
trinity|malware||?Trinity@misp
triofox|product|gladinet|Triofox@kev
triple-x|malware||?Triple X@misp
triplestrength|actor||TRIPLESTRENGTH@misp
trisec|malware||?Trisec@misp
trivy|product|aquasecurity|Trivy@kev
trojan-dz|malware||?Trojan Dz@misp
trojan-syria|malware||?Trojan-Syria@misp
tron|malware||?Tron@misp
trueconf|vendor||TrueConf@kev
truecrypter|malware||?TrueCrypter@misp
trumphead|malware||?TrumpHead@misp
trumplocker|malware||?TrumpLocker@misp
try2cry|malware||?Try2Cry@misp
tssxx25|malware||?tssxx25@misp
tstark|actor||Tstark@misp
tuborg|malware||?Tuborg@misp
tunnelsnake|actor||TunnelSnake@misp
turkhackteam|actor||TurkHackTeam@misp
turkish-crypter|malware||?Turkish Crypter@misp
turkish-fileencryptor|malware||?Turkish FileEncryptor@misp|?Fake CTB-Locker@misp
turkish-ransom|malware||?Turkish Ransom@misp
turkstatik|malware||?TurkStatik@misp
turla|actor||Turla@own,misp,attack|?Snake@misp,attack|VENOMOUS Bear@misp,attack|?Group 88@misp,attack|Waterbug@misp,attack|?WRAITH@misp|Uroburos@misp|Pfinet@misp|?TAG_0530@misp|?KRYPTON@misp,attack|?Hippo Team@misp|?Pacifier APT@misp|?Popeye@misp|SIG23@misp|?IRON HUNTER@misp,attack|MAKERSMARK@misp|ATK13@misp|G0010@misp|ITG12@misp|?Blue Python@misp|?SUMMIT@misp|UNC4210@misp|Secret Blizzard@misp,attack|UAC-0144@misp|UAC-0024@misp|UAC-0003@misp|TURLA RELIC@misp|WhiteBear@attack,misp|BELUGASTURGEON@attack|Skipper Turla@misp
tvt|vendor||?TVT@kev
twilio|vendor||Twilio@kev
twosail-junk|actor||TwoSail Junk@misp|?Operation Poisoned News@misp
tycoon|malware||?Tycoon@misp
tyrant|malware||?TYRANT@misp|?Crypto Tyrant@misp
u-bomb|malware||?u-bomb@misp
uac-0006|actor||UAC-0006@misp
uac-0020|actor||UAC-0020@misp|?Vermin@misp|SickSync@misp|?TEMP.Vermin@misp|?VERMIN RELIC@misp
uac-0050|actor||UAC-0050@misp
uac-0063|actor||UAC-0063@misp
uac-0094|actor||UAC-0094@misp
uac-0099|actor||UAC-0099@misp
uac-0102|actor||UAC-0102@misp
uac-0118|actor||UAC-0118@misp|FRwL@misp|FromRussiaWithLove@misp
uac-0149|actor||UAC-0149@misp
uac-0154|actor||UAC-0154@misp
uac-0184|actor||UAC-0184@misp
uac-0185|actor||UAC-0185@misp|UNC4221@misp
uac-0194|actor||UAC-0194@misp
uac-0215|actor||UAC-0215@misp
uac-0219|actor||UAC-0219@misp
uac-0226|actor||UAC-0226@misp
uac-0227|actor||UAC-0227@misp
uac-0239|actor||UAC-0239@misp
uac-0241|actor||UAC-0241@misp
uac-0245|actor||UAC-0245@misp
uat-10362|actor||UAT-10362@misp
uat-10608|actor||UAT-10608@misp
uat-11795|actor||UAT-11795@misp
uat-5394|actor||UAT-5394@misp
uat-5918|actor||UAT-5918@misp
uat-6382|actor||UAT-6382@misp
uat-7237|actor||UAT-7237@misp|?CL-STA-1062@misp
uat-7810|actor||UAT-7810@misp
uat-8099|actor||UAT-8099@misp
uat-8302|actor||UAT-8302@misp
uat-8616|actor||UAT-8616@misp
uat-8837|actor||UAT-8837@misp
uat-9244|actor||UAT-9244@misp
uat-9686|actor||UAT-9686@misp
uat-9921|actor||UAT-9921@misp|VoidLink Operator@misp
ubiquiti|vendor||Ubiquiti@kev
ubuntu|product||Ubuntu@own
uccu|malware||?UCCU@misp
ucm6200|product|grandstream|UCM6200@kev
uh-oh|malware||?Uh-Oh@misp
uiwix|malware||?Uiwix@misp
ukash|malware||?Ukash@misp
ukrainian-cyber-alliance|actor||Ukrainian Cyber Alliance@misp|?UCA@misp
ulose|malware||?Ulose@misp
ultimo-ht|malware||?Ultimo HT@misp
ultracrypter|malware||?UltraCrypter@misp
ultralocker|malware||?UltraLocker@misp
umbrecrypt|malware||?UmbreCrypt@misp
unblockupc|malware||?UnblockUPC@misp
unc1069|actor||UNC1069@misp|MASAN@misp|CryptoCore@misp|MIDNIGHT NEPTUNE@misp
unc1088|actor||UNC1088@misp|?RAVINE CASTLE@misp
unc1549|actor||UNC1549@misp|Nimbus Manticore@misp
unc1860|actor||UNC1860@misp
unc1878>wizard-spider|actor||UNC1878@misp
unc215|actor||UNC215@misp
unc2447|actor||UNC2447@misp
unc2452>apt29|actor||UNC2452@misp,attack
unc2465|actor||UNC2465@misp
unc2529|actor||UNC2529@misp
unc2565|actor||UNC2565@misp|Hive0127@misp
unc2630>apt5|actor||UNC2630@misp
unc2659|actor||UNC2659@misp
unc2717|actor||UNC2717@misp
unc2814|actor||UNC2814@misp|?DARK CASTLE@misp
unc2970|actor||UNC2970@misp
unc3524>apt29|actor||UNC3524@misp
unc3569|actor||UNC3569@misp
unc3886|actor||UNC3886@misp,attack
unc3890|actor||UNC3890@misp
unc3973|actor||UNC3973@misp
unc4191|actor||UNC4191@misp
unc4393|actor||UNC4393@misp|Storm-1811@misp,attack|CURLY SPIDER@misp|STAC5777@misp|?Cardinal@misp
unc4487|actor||UNC4487@misp
unc4536|actor||UNC4536@misp
unc4540|actor||UNC4540@misp
unc4736>applejeus|actor||UNC4736@misp
unc4841|actor||UNC4841@misp|SLIME57@misp
unc4990|actor||UNC4990@misp
unc5174|actor||UNC5174@misp|Uteus@misp
unc5266|actor||UNC5266@misp
unc5291|actor||UNC5291@misp
unc5325|actor||UNC5325@misp
unc5330|actor||UNC5330@misp
unc5337|actor||UNC5337@misp
unc5342|actor||UNC5342@misp
unc5537|actor||UNC5537@misp
unc5820|actor||UNC5820@misp
unc6032|actor||UNC6032@misp
unc6040|actor||UNC6040@misp
unc6148|actor||UNC6148@misp
unc6201|actor||UNC6201@misp
unc6293|actor||UNC6293@misp
unc6353|actor||UNC6353@misp
unc6384>mustang-panda|actor||UNC6384@misp
unc6395|actor||UNC6395@misp
unc6426|actor||UNC6426@misp
unc6485|actor||UNC6485@misp
unc6508|actor||UNC6508@misp
unc6619|actor||UNC6619@misp|?TGR-STA-1030@misp|?Shadow Campaigns@misp
unc6671|actor||UNC6671@misp
unc6691|actor||UNC6691@misp
unc6692|actor||UNC6692@misp
unc6748|actor||UNC6748@misp
unc788>apt42|actor||UNC788@attack
unfading-sea-haze|actor||Unfading Sea Haze@misp
ung0002|actor||UNG0002@misp
ung0901|actor||UNG0901@misp|Operation CargoTalon@misp|?Unknown-Group-901@misp
ungluk|malware||?Ungluk@misp
unifi|product|ubiquiti|UniFi@kev
unikey|malware||?Unikey@misp
union-panda|actor||UNION PANDA@misp
union-spider|actor||UNION SPIDER@misp
unit-8200|actor||?Unit 8200@misp|Duqu Group@misp
unitronics|vendor||Unitronics@kev
unk-academicflare|actor||UNK_AcademicFlare@misp
unk-droppitch|actor||UNK_DropPitch@misp
unk-fistbump|actor||UNK_FistBump@misp
unk-remoterogue|actor||UNK_RemoteRogue@misp
unk-sparkycarp|actor||UNK_SparkyCarp@misp
unknown-crypted|malware||?Unknown Crypted@misp
unknown-lock|malware||?Unknown Lock@misp
unknown-xtbl|malware||?Unknown XTBL@misp
unlckr|malware||?Unlckr@misp
unlock26|malware||?Unlock26@misp
unlock92|malware||?Unlock92@misp
unluckyware|malware||?UnluckyWare@misp
unnam3d|malware||?UNNAM3D@misp
unnamed-actor|actor||?Unnamed Actor@misp
unnamed-android|malware||?Unnamed Android@misp
unnamed-bin|malware||?Unnamed Bin@misp
unnamed-ramsomware-1|malware||?Unnamed ramsomware 1@misp
unnamed-ramsomware-2|malware||?Unnamed ramsomware 2@misp
unraid|vendor||Unraid@kev
unrans|malware||?Unrans@misp
unrar|product|rarlab|UnRAR@kev
unsolicitedbooker|actor||UnsolicitedBooker@misp
updatehost|malware||?UpdateHost@misp
urpage|actor||Urpage@misp
usaherds|product|acclaim-systems|USAHERDS@kev
usdod|actor||USDoD@misp
uselessdisk|malware||?UselessDisk@misp
uselessfiles|malware||?UselessFiles@misp
userfileslocker|malware||?UserFilesLocker@misp|?CzechoSlovak@misp
usersec|actor||UserSec@misp
usr0|malware||?USR0@misp
uta0178|actor||UTA0178@misp|UNC5221@misp|?Red Dev 61@misp
uta0218|actor||UTA0218@misp
uta0352|actor||UTA0352@misp
uta0355|actor||UTA0355@misp
uta0388|actor||UTA0388@misp
uta0533|actor||UTA0533@misp
utg-q-008|actor||?UTG-Q-008@misp
utg-q-010|actor||?UTG-Q-010@misp
v-is-vendetta|malware||?V Is Vendetta@misp
v8locker|malware||?V8Locker@misp
vaca|malware||?Vaca@misp
vaggen|malware||?Vaggen@misp
valencia-leaks|malware||?Valencia Leaks@misp
valhall-gpu-kernel-driver|product|arm|Valhall GPU Kernel Driver@cve
valleyrat|malware||ValleyRAT@own
vandev|malware||?Vandev@misp
vanguard|malware||?Vanguard@misp
vanhelsing|malware||?Vanhelsing@misp
vanilla-tempest|actor||Vanilla Tempest@misp|DEV-0832@misp|VICE SPIDER@misp|?Vice Society@misp
vanir-group|malware||?Vanir Group@misp
vapelauncher|malware||?VapeLauncher@misp
vapor|malware||?Vapor@misp
vasalocker|malware||?Vasalocker@misp
vaultcrypt|malware||?VaultCrypt@misp|?CrypVault@misp|?Zlader@misp
vbransom-7|malware||?VBRANSOM 7@misp
vbulletin|vendor||vBulletin@kev
vcenter|product|vmware|vCenter@own
vcrypt|malware||?VCrypt@misp
vcrypt1|malware||?vCrypt1@misp
vect|malware||?Vect@misp
veeam|vendor||Veeam@kev
veeam-backup-replication|product|veeam|Veeam Backup & Replication@kev|?Backup & Replication@kev
vegalocker|malware||?VegaLocker@misp
velocloud-orchestrator|product|arista|VeloCloud Orchestrator@kev
velso|malware||?Velso@misp
velvet-ant|actor||?Velvet Ant@attack
velvet-tempest|actor||Velvet Tempest@misp|DEV-0504@misp|ALPHA SPIDER@misp
vendetta|malware||?Vendetta@misp
venis|malware||?Venis@misp
venom-spider|actor||VENOM SPIDER@misp|Badbullzvenom@misp|Badbullz@misp
venomrat|malware||?VenomRAT@misp
venuslocker|malware||?VenusLocker@misp
veracore|product|advantive|VeraCore@kev
veritas|vendor||Veritas@kev
veritas-backup-exec-agent|product|veritas|Veritas Backup Exec Agent@kev|?Backup Exec Agent@kev
versa|vendor||Versa@kev
versa-concerto|product|versa|Versa Concerto@kev|?Concerto@kev
versa-director|product|versa|Versa Director@kev|?Director@kev
vevolocker|malware||?VevoLocker@misp
vfokx|malware||?Vfokx@misp
vhd|malware||?VHD@misp
viacrypt|malware||?ViACrypt@misp
viagra|malware||?Viagra@misp
vice-spider>vanilla-tempest|actor||VICE SPIDER@misp
viceleaker|actor||ViceLeaker@misp
viceroy-tiger|actor||?VICEROY TIGER@misp|Donot Team@misp|?APT-C-35@misp|SectorE02@misp|Orange Kala@misp
vicesociety|malware||?Vicesociety@misp
vicious-panda|actor||Vicious Panda@misp|SixLittleMonkeys@misp
vicioustrap|actor||ViciousTrap@misp
vidar|malware||Vidar@own
videobelle|malware||?VideoBelle@misp
vigor-routers|product|draytek|Vigor Routers@kev
vigorconnect|product|draytek|VigorConnect@kev
viiperware|malware||?ViiperWare@misp
viking-jackal|actor||Viking Jackal@misp|Vikingdom@misp
viking-spider|actor||VIKING SPIDER@misp
vindowslocker|malware||?VindowsLocker@misp
viostor-nvr|product|qnap|VioStor NVR@kev
virlock|malware||?Virlock@misp|?NSMF@misp
viro|malware||?Viro@misp
virobotnet|malware||?ViroBotnet@misp
virtualbox|product|oracle|VirtualBox@kev
virus-encoder|malware||?Virus-Encoder@misp|?CrySiS@misp
vision-plc|product|unitronics|Vision PLC@kev
visioncrypt|malware||?VisionCrypt@misp
visual-studio-code|product|microsoft|Visual Studio Code@own|VS Code@own|Microsoft Visual Studio Code@own
vite|vendor||Vite@kev
vitejs|product|vite|Vitejs@kev
vmola|malware||?VMola@misp
vmware|vendor|broadcom|VMware@own
vmware-aria-operations-for-networks|product|vmware|VMware Aria Operations for Networks@kev|?Aria Operations for Networks@kev
vmware-cloud-foundation|product|vmware|VMware Cloud Foundation@kev|?Cloud Foundation@kev
vmware-identity-manager|product|vmware|VMware Identity Manager@kev|?Identity Manager@kev
vmware-sd-wan-edge|product|vmware|VMware SD-WAN Edge@kev|?SD-WAN Edge@kev
vmware-spring-cloud|product|vmware|VMware Spring Cloud@kev|?Spring Cloud@kev
vmware-spring-framework|product|vmware|VMware Spring Framework@kev|?Spring Framework@kev
vmware-tanzu|vendor|vmware|VMware Tanzu@kev
vmware-tanzu-spring-cloud|product|vmware-tanzu|VMware Tanzu Spring Cloud@kev|?Spring Cloud@kev
vmware-tanzu-spring-data-commons|product|vmware-tanzu|VMware Tanzu Spring Data Commons@kev|?Spring Data Commons@kev
vmware-workspace-one-access|product|vmware|VMware Workspace ONE Access@kev|?Workspace ONE Access@kev
void-arachne|actor||Void Arachne@misp|?Silver Fox@misp
void-balaur|actor||Void Balaur@misp
void-banshee|actor||?Void Banshee@misp
void-blizzard|actor||Void Blizzard@misp|LAUNDRY BEAR@misp|UAC-0190@misp|TA488@misp
void-manticore|actor||Void Manticore@misp,attack|?COBALT MYSTIQUE@attack|Handala Hack@attack|?Homeland Justice@attack,misp|?Karma@attack|Karmabelow80@attack|BANISHED KITTEN@attack,misp|Red Sandstorm@attack,misp|?DUNE@misp|Storm-0842@misp
void-rabisu|actor||Void Rabisu@misp|Tropical Scorpius@misp
voidcrypt|malware||?VoidCrypt@misp
volatile-cedar|actor||?Volatile Cedar@misp,attack|Lebanese Cedar@misp,attack|DeftTorero@misp|?Amethyst Rain@misp|VolcanicTimber@misp
volt-typhoon|actor||Volt Typhoon@own,misp,attack|?BRONZE SILHOUETTE@misp,attack|VANGUARD PANDA@misp,attack|UNC3236@misp,attack|Insidious Taurus@misp,attack|VOLTZITE@misp,attack|?Dev-0391@misp,attack|Storm-0391@misp|DazedToad@attack
vortex|malware||?Vortex@misp
vovalex|malware||?Vovalex@misp
vrealize-operations-manager-api|product|vmware|vRealize Operations Manager API@kev
vsop|malware||?Vsop@misp
vsphere|product|vmware|vSphere@own
vtscada|product|trihedral|VTScada@kev
vulcan|malware||?Vulcan@misp
vulston|malware||?Vulston@misp
vulzsecteam|actor||VulzSecTeam@misp|VulzSec@misp
vurten|malware||?Vurten@misp
vxlock|malware||?VxLock@misp
w3crypto|malware||?w3crypto@misp
wadhrama|malware||?Wadhrama@misp
waffle|malware||?Waffle@misp
wagemole|actor||WageMole@misp|Famous Chollima@misp|UNC5267@misp|?Nickel Tapestry@misp|Storm-1877@misp|Void Dokkaebi@misp|WaterPlum@misp
waissbein|malware||?Waissbein@misp
waiting|malware||?Waiting@misp
waldo|malware||?Waldo@misp
wallstreet|malware||?Wallstreet@misp
walocker|malware||?Walocker@misp
wanna-decryptor-portuguese|malware||?Wanna Decryptor Portuguese@misp
wannabehappy|malware||?WannabeHappy@misp
wannacash|malware||?WannaCash@misp
wannacry|malware||WannaCry@own,misp|?WannaCrypt@misp|?WanaCrypt0r@misp|?WCrypt@misp|?WCRY@misp
wannadie|malware||?WannaDie@misp
wannapeace|malware||?WannaPeace@misp
wannasmile|malware||?WannaSmile@misp
wannaspam|malware||?WannaSpam@misp
want-money|malware||?Want Money@misp
warlock|malware||?Warlock@misp
warp-panda|actor||WARP PANDA@misp
wassonite|actor||Wassonite@misp
wastedlocker|malware||?WastedLocker@misp
watchdog|actor||?Watchdog@misp|Thief Libra@misp
watchguard|vendor||WatchGuard@kev
watchos|product|apple|watchOS@kev
water-bakunawa|actor||Water Bakunawa@misp
water-barghest|actor||Water Barghest@misp
water-curupira|actor||Water Curupira@misp
water-galura|actor||Water Galura@attack|?GOLD FEATHER@attack
water-gamayun|actor||Water Gamayun@misp
water-kurita|actor||Water Kurita@misp
water-labbu|actor||Water Labbu@misp
water-makara|actor||Water Makara@misp
water-orthrus|actor||Water Orthrus@misp
water-saci|actor||Water Saci@misp
water-sigbin|actor||Water Sigbin@misp|?8220 Gang@misp
wazuh|vendor||Wazuh@kev
wcry|malware||?Wcry@misp
weaxor|malware||?Weaxor@misp
webex|product|cisco|Webex@own
webkit|product|apple|WebKit@own
webkitgtk|vendor||WebKitGTK@kev
weblogic|product|oracle|WebLogic@kev
webmin|vendor||Webmin@kev
webpros|vendor||WebPros@kev
webrtc|vendor||WebRTC@kev
websphere|product|ibm|WebSphere@kev
webworm|actor||Webworm@misp|?Space Pirates@misp
wechat-ransom|malware||?WeChat Ransom@misp|?UNNAMED1989@misp
weedsec|actor||WeedSec@misp
weredevils|actor||WeRedEvils@misp
werewolves|malware||?Werewolves@misp
wesker|malware||?Wesker@misp
wet-panda|actor||WET PANDA@misp|?Red Chimera@misp
weyhro|malware||?Weyhro@misp
wf2419|product|netis|WF2419@kev
whatafuck|malware||?WhatAFuck@misp
whatsapp|product|meta|WhatsApp@own
whatsup-gold|product|progress|WhatsUp Gold@kev
whispergate|malware||?WhisperGate@misp
white-bear>turla|actor||White Bear@misp
white-lock|malware||?White Lock@misp
whitecobra|actor||WhiteCobra@misp
whitefly|actor||Whitefly@misp,attack
whiterose|malware||?WhiteRose@misp
wholocker|malware||?WhoLocker@misp
whycry|malware||?WhyCry@misp
wickedlocker-ht|malware||?WickedLocker HT@misp
widget-factory|vendor||Widget Factory@kev
wiki|malware||?Wiki@misp
wikileaksv2|malware||?wikileaksv2@misp
wildcard|actor||WildCard@misp
wildfire-locker|malware||?WildFire Locker@misp|?Hades Locker@misp
wildneutron|actor||WildNeutron@misp|?Butterfly@misp|?Morpho@misp|?Sphinx Moth@misp
wildpressure|actor||WildPressure@misp
win32k|product|microsoft|Win32k@kev
windchill|product|ptc|Windchill@kev
windigo|actor||Windigo@attack
windows|product|microsoft|Windows@own
windows-security-ransonware|malware||?Windows_Security Ransonware@misp|?WS Go Ransonware@misp|?Trojan.Encoder.6491@misp
windows10|malware||?Windows10@misp
windshift|actor||WindShift@misp,attack|?Windy Phoenix@misp|Bahamut@attack
wing-ftp-server|vendor||Wing FTP Server@kev
wininicrypt|malware||?WininiCrypt@misp
winnix-cryptor|malware||?Winnix Cryptor@misp
winnti-group|actor||Winnti Group@attack|Blackfly@attack
winrar|product|rarlab|WinRAR@kev
winrarer|malware||?WinRarer@misp
winsecure|malware||?Winsecure@misp
winter-vivern|actor||Winter Vivern@misp,attack|UAC-0114@misp,attack|TA473@misp,attack|TAG-70@misp
winupdatesdisabler|malware||?WinUpdatesDisabler@misp
winverifytrust-function|product|microsoft|WinVerifyTrust function@kev
winword64|malware||?WinWord64@misp
wip19|actor||WIP19@misp
wiper-leak|malware||?Wiper Leak@misp
wireless-access-point|product|netgear|Wireless Access Point@kev
wireless-router-dgn2200|product|netgear|Wireless Router DGN2200@kev
wirte|actor||WIRTE@misp,attack|Ashen Lepus@misp,attack
wisteria-tsunami|actor||?Wisteria Tsunami@misp|DEV-0605@misp|CyberRoot@misp|MintedSoil@misp
witchetty|actor||Witchetty@misp|LookingFrog@misp
wizard-spider|actor||WIZARD SPIDER@misp,attack|TEMP.MixMaster@misp,attack|GOLD BLACKBURN@misp,attack|FIN12@misp,attack|Periwinkle Tempest@misp,attack|DEV-0193@misp,attack|Storm-0193@misp|Trickbot LLC@misp|UNC2053@misp|Pistachio Tempest@misp,attack|DEV-0237@misp,attack|Storm-0230@misp|UNC1878@attack,misp|Grim Spider@attack|ITG23@attack
wnr2000v5|product|netgear|WNR2000v5@kev
wolf-spider|actor||WOLF SPIDER@misp|FIN4@misp,attack|G0085@misp
woodrat|malware||?WoodRat@misp
wordpad|product|microsoft|WordPad@kev
wordpress|product||WordPress@own
workspace-one-uem|product|omnissa|Workspace One UEM@kev
worldleaks|malware||?Worldleaks@misp
worok|actor||Worok@misp
wps-office|product|kingsoft|WPS Office@kev
ws-ftp|product|progress|WS_FTP@kev
wso2|vendor||WSO2@kev
wtdi|malware||?WTDI@misp
wyvernlocker|malware||?WyvernLocker@misp
x-files|malware||?X-Files@misp
x-locker-5-0|malware||?X Locker 5.0@misp
x3m|malware||?X3M@misp
xaknet|actor||XakNet@misp|UAC-0100@misp|UAC-0106@misp
xcatze|actor||Xcatze@misp
xcry|malware||?XCry@misp
xcrypt|malware||?XCrypt@misp
xd-locker|malware||?XD Locker@misp
xdata|malware||?XData@misp
xdspy|actor||XDSpy@misp
xelera|malware||?Xelera@misp
xenmobile|product|citrix|XenMobile@kev
xeroware|malware||?XeroWare@misp
xiaoba|malware||?XiaoBa@misp
xiaoqiying|actor||Xiaoqiying@misp|?Genesis Day@misp|Teng Snake@misp
xinglocker|malware||?Xinglocker@misp
xinof|malware||?Xinof@misp
xinxin|actor||XinXin@misp|Changqixinyun@misp|?Black Technology@misp
xleaks|malware||?Xleaks@misp
xlockr|malware||?Xlockr@misp
xmdxtazx|malware||?XmdXtazX@misp
xmrig|malware||XMRig@own
xmrlocker|malware||?XMRLocker@misp
xncrypt|malware||?Xncrypt@misp
xollam|malware||?Xollam@misp
xolzsec|malware||?Xolzsec@misp
xorist|malware||?Xorist@misp
xp95|malware||?xp95@misp
xperience|product|kentico|Xperience@kev
xrat|malware||?XRat@misp
xrtn|malware||?XRTN@misp
xstream|vendor||XStream@kev
xtm-appliances|product|watchguard|XTM Appliances@kev
xtplocker-5-0|malware||?XTPLocker 5.0@misp
xwiki|vendor||XWiki@kev
xworm|malware||XWorm@own
xxlecxx|malware||?xXLecXx@misp
xyuencrypt|malware||?XyuEncrypt@misp
xyzware|malware||?XYZWare@misp
yanbian-gang|actor||Yanbian Gang@misp
yanluowang|malware||?Yanluowang@misp
yashma|malware||?Yashma@misp
yatron|malware||?Yatron@misp
yealink|vendor||Yealink@kev
yealink-device-management|product|yealink|Yealink Device Management@kev|?Device Management@kev
yiiframework|vendor||Yiiframework@kev
yiiframework-yii|product|yiiframework|Yiiframework Yii@kev|?Yii@kev
ymir|malware||?Ymir@misp
yogynicof|malware||?Yogynicof@misp
yorotrooper|actor||YoroTrooper@misp|?Salted Earth@misp|?Sturgeon Fisher@misp|ShadowSilk@misp|?Silent Lynx@misp|?Cavalry Werewolf@misp|SturgeonPhisher@misp|Comrade Saiga@misp
yoshikada|malware||?Yoshikada@misp
youarefucked|malware||?YouAreFucked@misp|?FortuneCrypt@misp
yourransom|malware||?YourRansom@misp
yurei|malware||?Yurei@misp
yyto|malware||?YYTO@misp
yyyybjqoqdu|malware||?YYYYBJQOQDU@misp
z-pentest-alliance|actor||Z-Pentest Alliance@misp|Z-Pentest@misp
zabbix|vendor||Zabbix@kev
zariqacrypt|malware||?ZariqaCrypt@misp
zarya|actor||?Zarya@misp|UAC-0109@misp
zcrypt|malware||?Zcrypt@misp|?Zcryptor@misp
zeffsec|actor||ZeffSec@misp|Zeff Security@misp
zekwacrypt|malware||?ZekwaCrypt@misp
zelta-free|malware||?Zelta Free@misp
zencrypt|malware||?ZenCrypt@misp
zenis|malware||?Zenis@misp
zeon|malware||?Zeon@misp
zeoticus|malware||?Zeoticus@misp
zeoticus2|malware||?zeoticus2@misp
zeppelin|malware||?Zeppelin@misp
zero-fucks|malware||?Zero-Fucks@misp
zero-tolerance-gang|malware||?Zero Tolerance Gang@misp|?Ztg@misp
zerocrypt|malware||?ZeroCrypt@misp
zerolocker|malware||?ZeroLocker@misp
zerolockersec|malware||?Zerolockersec@misp
zeronine|malware||?Zeronine@misp
zeroransom|malware||?ZeroRansom@misp
zerosevengroup|actor||ZeroSevenGroup@misp
zeta-leaks|malware||?Zeta Leaks@misp
zetarink|malware||?Zetarink@misp
zettabyte-file-system|product|oracle|Zettabyte File System@kev|?ZFS@kev
zhen|malware||?Zhen@misp
ziggy|malware||?Ziggy@misp
zilla|malware||?Zilla@misp
zimbra|vendor|synacor|Zimbra@own
zimbracryptor|malware||?ZimbraCryptor@misp
zinocrypt|malware||?ZinoCrypt@misp
ziplocker|malware||?ZipLocker@misp
zipper|malware||?Zipper@misp
zircon|malware||?Zircon@misp
zixer2|malware||?zixer2@misp
zk-framework|vendor||ZK Framework@kev
zkteco|vendor||ZKTeco@kev
zlader|malware||?Zlader@misp|?VaultCrypt@misp|?CrypVault@misp
zoho|vendor||Zoho@own
zoho-desktop-central|product|zoho|Zoho Desktop Central@kev|?Desktop Central@kev
zola|malware||?Zola@misp
zoldon|malware||?Zoldon@misp
zombie-spider|actor||ZOMBIE SPIDER@misp
zoom|vendor||?Zoom@own
zoopark|actor||ZooPark@misp
zorab|malware||?Zorab@misp
zorgocry|malware||?ZorgoCry@misp
zorro|malware||?Zorro@misp
zscaler|vendor||Zscaler@own
zscreenlocker|malware||?zScreenLocker@misp
zta-gateways|product|ivanti|ZTA Gateways@kev
zxz-ramsomware|malware||?ZXZ Ramsomware@misp
zyka|malware||?Zyka@misp
zyklon|malware||?Zyklon@misp|?GNL Locker@misp|?Zyklon Locker@misp
zyxel|vendor||Zyxel@kev`;
