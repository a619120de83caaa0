import { describe } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { useSite } from '../support/site.ts';
import { archiveTests } from './site/archive.ts';
import { seedContent } from './site/content.ts';
import { issueTests } from './site/issue.ts';
import { layoutTests } from './site/layout.ts';
import { newsTests } from './site/news.ts';
import { qualityTests } from './site/quality.ts';
import { subjectTests } from './site/subjects.ts';

// One file, because a site costs a build.
const site = useSite({ prepare: seedContent });
const browser = useBrowser(site);

describe('header, themes and tracking', () => layoutTests(browser));
describe('the archive', () => archiveTests(browser));
describe('the news', () => newsTests(browser, site));
describe('subjects', () => subjectTests(browser));
describe('every page', () => qualityTests(browser, site));
describe('an issue', () => issueTests(browser, site));
