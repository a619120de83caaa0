import MarkdownIt, { type StateInline } from 'markdown-it';
import { footnoteDefinition, footnoteReference } from './footnote-syntax.ts';
import { sparseTable } from './sparse-table.ts';

const DUNDER_NAMES =
  'init|main|name|file|class|dict|all|import|builtins|globals|subclasses|reduce|pycache|proto';

/** Security prose that CommonMark would read as emphasis or as an escape. */
const LITERALS = new RegExp(
  [
    String.raw`(?<![\w\\])\\\\(?=[A-Za-z0-9.?$-]{1,255}\\[A-Za-z0-9])`, // \\host\share
    String.raw`(?<=[A-Za-z:%.}])\\(?=[$%{]|\.[A-Za-z.])`, // C:\$Recycle.Bin, me\.ssh, ..\..\win.ini
    `(?<!_)__(?:${DUNDER_NAMES})__(?!_)`, // __proto__
    String.raw`(?<!_)__[a-z0-9]{1,40}__(?=\.[a-z_]|[(/])`, // __version__.py
    String.raw`(?<=^|[\s,;(/\\"'])\*\.(?:\*(?!\*)|(?=[a-z0-9]))`, // *.exe,*.dll
  ].join('|'),
  'y',
);

function literal(state: StateInline, silent: boolean): boolean {
  if (!'\\_*'.includes(state.src.charAt(state.pos))) return false;

  LITERALS.lastIndex = state.pos;
  const [text] = LITERALS.exec(state.src) ?? [];
  if (!text || state.pos + text.length > state.posMax) return false;

  if (!silent) state.pending += text;
  state.pos += text.length;
  return true;
}

/** CommonMark with tables, footnotes and strikethrough. Raw HTML is text. */
export const dialect = new MarkdownIt({ html: false, linkify: true });

dialect.inline.ruler.before('escape', 'literal', literal);
dialect.inline.ruler.before('link', 'footnote', footnoteReference);
dialect.block.ruler.before('reference', 'footnote', footnoteDefinition, {
  alt: ['paragraph', 'reference'],
});
dialect.block.ruler.before('table', 'sparse_table', sparseTable);
dialect.core.ruler.disable('strip_references');

// Only a full web address links by itself. In this trade a bare host is often an indicator.
dialect.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
for (const scheme of ['ftp:', '//', 'mailto:']) dialect.linkify.add(scheme, null);

// Addresses stay as they were typed: decoding punycode would disguise a lookalike host.
dialect.normalizeLink = (address) => address;
dialect.normalizeLinkText = (address) => address;

// So `handlers[0](event)` is no link. Whether an address is safe is for the renderer to say.
dialect.validateLink = (address) => /^(?:[a-z][a-z0-9+.-]*:|[/#])/i.test(address);
