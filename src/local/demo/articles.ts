/** Whole texts, by the start of their report's headline. The other reports have only an excerpt. */
export const SAMPLE_ARTICLES: Record<string, string> = {
  'Second Quillgate VPN zero-day': `
Quillgate says that attackers are exploiting CVE-2099-10533, an authentication bypass in its VPN gateways. It is the second flaw in the product to be used in attacks this month.

According to [the company’s advisory](https://psirt.quillgate.example/advisories/qsa-2099-14), a crafted request to the login page is given a session without any password. The attackers then use the earlier CVE-2099-10417 to run commands as root.

About 14,000 gateways can be reached from the internet. Quillgate knows of 24 customers that were broken into, and expects the number to rise.

## Which versions are affected

| Branch | Affected | Fixed in |
| --- | --- | --- |
| 9.4 | 9.4.0 to 9.4.2 | 9.4.3 |
| 9.3 | All | 9.3.8 |
| 8.x | All | No fix: out of support |

## What to do

- Install the update. There is no workaround.
- End all sessions, since a stolen one outlives the update.
- Change the password of the account that the gateway uses for the directory.

“A gateway that was reachable last week should be treated as broken into until its logs say otherwise,” the company wrote.`,

  'Quillgate patches exploited': `
Quillgate has released 9.4.3 and 9.3.8 for its VPN gateways. Both fix CVE-2099-10533, an authentication bypass that it rates 9.8 out of 10.

The flaw affects every supported gateway. Turning off the web portal does not help, [the advisory says](https://psirt.quillgate.example/advisories/qsa-2099-14), because the client’s own login uses the same code.

The update takes about ten minutes and needs one restart. Clustered gateways have to be updated together: a node on the old release refuses the sessions of a new one.`,

  'Attackers chain new Quillgate': `
Responders have seen CVE-2099-10533 used against Quillgate gateways at two dozen organisations, most of them hospitals and local governments. The first break-in was nine days before [Quillgate’s advisory](https://psirt.quillgate.example/advisories/qsa-2099-14). Scans find 17,500 gateways on the internet.

In each case the attackers left a small web shell, and came back for the directory’s passwords within a day.

## Indicators

- The file \`/var/portal/help/lantern0.cgi\`
- Connections to update-quillgate[.]example

This finds the first request in a gateway’s log:

\`\`\`
grep -E 'POST /login/.*%00' /var/log/portal/access.log
\`\`\``,

  'Parcelwick data breach': `
The courier Parcelwick has lost the names and delivery addresses of 5.1 million customers. For 380,000 of them the records also held the code of a door or a gate.

The data came from a reporting database that a supplier had copied for testing. The copy was open to the internet for eleven weeks, and a ransom note was left in its place.

Parcelwick says that payment cards and passwords were kept elsewhere. It has ended the supplier’s contract and told the privacy regulator.

Customers who gave a door code should change it. Everybody else should expect text messages about missed parcels that know their address.`,

  'Courier Parcelwick confirms': `
Parcelwick is writing to more than five million customers whose delivery addresses and door codes were stolen.

> We asked you for your door code so that we could leave a parcel safely, and we did not keep it safe. We are sorry.

The letter offers to pay for changing a lock where the code can’t be changed. It does not name the supplier from which the data was taken, or say why real records were used for testing.`,

  'Gloamstealer malware': `
The makers of Gloamstealer have stopped hiding it in cracked software. Victims are now invited to a job interview, and told during the call that their camera driver is out of date.

The “update” is a command to paste into a terminal. It takes browser sessions, password stores and the tokens of package registries, and is done in under a minute.

Developers are the target. Two of the stolen tokens were used to publish poisoned releases within the same week.`,
};

interface SamplePage {
  url: string;
  siteName: string;
  title: string;
  markdown: string;
}

/** No feed has it: the articles lead to it. */
export const SAMPLE_ADVISORY: SamplePage = {
  url: 'https://psirt.quillgate.example/advisories/qsa-2099-14',
  siteName: 'Quillgate (fictional)',
  title: 'QSA-2099-14: Authentication bypass in Quillgate VPN Gateway',
  markdown: `
## Summary

CVE-2099-10533 (CVSS 9.8) lets a remote attacker obtain an administrator’s session on a Quillgate VPN Gateway without logging in. We know of its use against 24 customers.

## Fixed releases

- 9.4.3
- 9.3.8

There is no workaround. A gateway that was reachable last week should be treated as broken into until its logs say otherwise.`,
};

/** The inbox. One has no text, as a page behind a paywall has none. */
export const SAMPLE_LINKS: (SamplePage & { note: string })[] = [
  {
    url: 'https://quietbyte.example/a-year-of-passkeys',
    siteName: 'Quiet Byte (fictional)',
    title: 'What a year of passkeys did to our help desk',
    note: 'Good numbers. A brief, or the closing item.',
    markdown: `
We moved 3,200 employees to passkeys a year ago. Calls about logging in fell by 71%, and nobody has been phished since.

What we had not planned for was the lost phone. Recovery is now the weakest way into an account, and it ends with a person at the help desk who wants to be helpful.

Two things fixed that: everybody registers a second key on their first day, and a reset needs a video call with the employee’s own manager.`,
  },
  {
    url: 'https://aldermark-times.example/insurers-ransom-clause',
    siteName: 'Aldermark Times (fictional)',
    title: 'Insurers drop ransom payments from their cyber policies',
    note: 'A reader sent this. Look for a source that is open to all.',
    markdown: '',
  },
];
