/** Equal as JSON, where a field that is null counts as absent. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other || (one ?? other ?? null) === null) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;

  return Object.keys({ ...one, ...other }).every((key) =>
    isSame(Reflect.get(one, key), Reflect.get(other, key)),
  );
}

/** Takes over the fields that only `theirs` has changed. Where both have, `mine` stays, as a clash. */
export function mergeFields<Fields extends object>(
  base: Fields,
  mine: Fields,
  theirs: Fields,
): { merged: Fields; clashes: (keyof Fields & string)[] } {
  const names = Object.keys({ ...base, ...theirs }) as (keyof Fields & string)[];
  const changed = names.filter(
    (name) => !isSame(base[name], theirs[name]) && !isSame(mine[name], theirs[name]),
  );
  const clashes = changed.filter((name) => !isSame(base[name], mine[name]));
  const taken = changed
    .filter((name) => !clashes.includes(name))
    .map((name) => [name, theirs[name]]);
  return { merged: { ...mine, ...Object.fromEntries(taken) }, clashes };
}
