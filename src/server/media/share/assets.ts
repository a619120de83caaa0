/** Files of packages that are read, not imported. The Netlify build copies them beside the code. */
export const SHARE_ASSETS = {
  renderer: '@resvg/resvg-wasm/index_bg.wasm',
  /** It has Latin, Greek and Cyrillic letters. */
  font: '@expo-google-fonts/source-serif-4/600SemiBold/SourceSerif4_600SemiBold.ttf',
};
