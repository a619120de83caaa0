/** Something is wrong with the export. The message tells the editor what, and how to mend it. */
export class ExportError extends Error {}
