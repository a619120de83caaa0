import type { Migration } from 'kysely/migration';
import * as administrators from './001-administrators.ts';
import * as feeds from './002-feeds.ts';
import * as groupsAndNews from './003-groups-and-news.ts';
import * as feedItems from './004-feed-items.ts';
import * as newsletters from './005-newsletters.ts';
import * as publishing from './006-publishing.ts';
import * as vulnerabilities from './007-vulnerabilities.ts';
import * as search from './008-search.ts';
import * as analytics from './009-analytics.ts';
import * as desk from './010-desk.ts';
import * as ruleVersions from './011-rule-versions.ts';
import * as feedCharset from './012-feed-charset.ts';
import * as blocks from './013-blocks.ts';
import * as media from './014-media.ts';
import * as judgement from './015-judgement.ts';
import * as beat from './016-beat.ts';
import * as subjects from './017-subjects.ts';
import * as identity from './018-identity.ts';
import * as colleagues from './019-colleagues.ts';
import * as mail from './020-mail.ts';
import * as cveRecords from './021-cve-records.ts';
import * as production from './022-production.ts';
import * as keeping from './023-keeping.ts';
import * as safety from './024-safety.ts';
import * as oneBody from './025-one-body.ts';
import * as articles from './026-articles.ts';
import * as results from './027-results.ts';
import * as reference from './028-reference.ts';
import * as editsAndTurns from './029-edits-and-turns.ts';

/** Forward only. A released migration is never edited: add the next one. */
export const migrations: Record<string, Migration> = {
  '001-administrators': administrators,
  '002-feeds': feeds,
  '003-groups-and-news': groupsAndNews,
  '004-feed-items': feedItems,
  '005-newsletters': newsletters,
  '006-publishing': publishing,
  '007-vulnerabilities': vulnerabilities,
  '008-search': search,
  '009-analytics': analytics,
  '010-desk': desk,
  '011-rule-versions': ruleVersions,
  '012-feed-charset': feedCharset,
  '013-blocks': blocks,
  '014-media': media,
  '015-judgement': judgement,
  '016-beat': beat,
  '017-subjects': subjects,
  '018-identity': identity,
  '019-colleagues': colleagues,
  '020-mail': mail,
  '021-cve-records': cveRecords,
  '022-production': production,
  '023-keeping': keeping,
  '024-safety': safety,
  '025-one-body': oneBody,
  '026-articles': articles,
  '027-results': results,
  '028-reference': reference,
  '029-edits-and-turns': editsAndTurns,
};
