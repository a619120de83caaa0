/** Undefined if the site doesn't have it. */
export async function fetchPicture(path: string): Promise<Uint8Array | undefined> {
  const response = await fetch(path);
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${path}.`);
  return new Uint8Array(await response.arrayBuffer());
}
