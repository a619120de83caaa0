import { words } from '../grouping/common-words.ts';

/** The commonest words of other languages in Latin letters, without accents. None is usual in English. */
export const FOREIGN_WORDS = words(`
  aan als auch auf aus av avec bei bij che con da dans das dat de dei del della dem den der des det di
  die dla du durch een ein eine einen el en er est et fra fur het il ist jest la las le les los med
  na nach nao nel nicht nie niet och og om op oraz para por pour przez que qui se sich sie sind som
  sur til um uma un una und une van voor vom von wird ze zijn zu
`);

export type Language = 'english' | 'other' | 'unknown';

const ENGLISH = /\b(the|and|of|to|that|with|for|are|has|have|from|its|how|by)\b/gi;

/** A word with a letter that English lacks counts too. In capitals these words are names: LA, DES. */
const FOREIGN = new RegExp(
  String.raw`(?<![\p{L}.'’\-])(${FOREIGN_WORDS.join('|')})(?![\p{L}\-])|[\p{L}--[a-zA-Z]]\p{L}*`,
  'gv',
);

/** One English word proves nothing: "of" is Dutch, "to" Polish, and product names go everywhere. */
export function languageOf(text: string): Language {
  const foreign = text.match(FOREIGN)?.length ?? 0;
  if ((text.match(ENGLISH)?.length ?? 0) > foreign) return 'english';
  return foreign > 0 ? 'other' : 'unknown';
}
