import { type RawBuilder, sql } from 'kysely';

/**
 * Many rows as one parameter: a table named `given` to select or update from. `types` names the
 * SQL type of each field that is sent. The columns are in snake_case, like all others.
 */
export function rowsOf<Row extends object>(
  rows: Row[],
  types: Partial<Record<keyof Row & string, string>>,
): RawBuilder<unknown> {
  const fields = Object.keys(types) as (keyof Row & string)[];
  const quoted = fields.map((field) => `"${field}"`);
  const definitions = fields.map((field) => `"${field}" ${types[field]}`);
  const json = JSON.stringify(
    rows.map((row) => Object.fromEntries(fields.map((field) => [field, row[field]]))),
  );

  return sql`(
    select ${sql.raw(quoted.join(', '))}
    from jsonb_to_recordset(${json}::text::jsonb) as sent (${sql.raw(definitions.join(', '))})
  ) as given (${sql.join(fields.map((field) => sql.id(field)))})`;
}

/** The right side of `column = …` for a list of any length, sent as one parameter. */
export function anyOf<Value extends number | string>(values: Value[]): RawBuilder<Value> {
  return sql<Value>`any(${values})`;
}
