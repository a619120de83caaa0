/** Programs whose clips need care of their own, each by the mark that it leaves. */
const SOURCES = {
  googleDocs: /id=["']?docs-internal-guid/,
  notion: /<!-- notionvc:|<p>&lt;aside&gt;\n/,
  // Excel, Google Sheets and LibreOffice Calc.
  spreadsheet:
    /<meta [^>]{0,60}(Excel\.Sheet|Microsoft Excel)|<google-sheets-html-origin|\bbody,div,table,thead,/i,
  word: /<meta [^>]{0,60}Word\.Document|<\/o:p><\/pre>/i,
};

export type Source = keyof typeof SOURCES;

export function sourceOf(html: string): Source | undefined {
  return (Object.keys(SOURCES) as Source[]).find((name) => SOURCES[name].test(html));
}

const CALLOUT_START = /(?<=<(?:p|li)>)&lt;aside&gt;\s*(&lt;img .{0,2000}?\/&gt;)?/g;
const CALLOUT_END = /&lt;\/aside&gt;(?=<\/(?:p|li|h\d|td)>)/g;
const LONE_ICON = /(?<=<p>)(\p{Extended_Pictographic}[^\s<\p{L}]{0,12})<\/p>\s*<p>/gu;
const TASK_BOX = /(?<=<li>|<li>\n<p>)\[([ x])\] /g;

/** Notion's HTML is made from markdown, and spells out what that has no syntax for. */
export function withoutNotionSyntax(html: string): string {
  return html
    .replace(CALLOUT_START, '')
    .replace(CALLOUT_END, '')
    .replace(LONE_ICON, '$1 ')
    .replace(TASK_BOX, (_, mark) => `<input type="checkbox"${mark === 'x' ? ' checked' : ''}>`);
}
