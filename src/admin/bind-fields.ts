interface FieldProps<Value> {
  value: Value;
  onChange(event: { target: { value: string } }): void;
}

/** Gives the props that tie an input to one field of a form. */
export function bindFields<Form extends Record<string, string>>(
  form: Form,
  setForm: (form: Form) => void,
): <Name extends keyof Form>(name: Name) => FieldProps<Form[Name]> {
  return (name) => ({
    value: form[name],
    onChange: ({ target }) => setForm({ ...form, [name]: target.value }),
  });
}
