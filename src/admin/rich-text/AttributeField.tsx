import type { ReactNodeViewProps } from '@tiptap/react';
import { type ChangeEvent, type KeyboardEvent, type ReactNode, useId } from 'react';
import { classes } from '../components/index.ts';

interface Props extends Pick<ReactNodeViewProps, 'editor' | 'node' | 'updateAttributes'> {
  /** The node's attribute. */
  name: string;
  label: string;
  type?: 'text' | 'url' | 'date';
  /** With these it is a select. */
  options?: readonly string[];
  placeholder?: string;
  className?: string;
}

/** A quiet control inside a block. Its edits are steps in the document's own undo history. */
export function AttributeField(props: Props): ReactNode {
  const { editor, node, name, label, type, options, placeholder, className } = props;
  const id = useId();

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;

    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.commands.redo();
    else editor.commands.undo();
  }

  const control = {
    id,
    'data-field': name,
    value: node.attrs[name] ?? '',
    onKeyDown,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      props.updateAttributes({ [name]: target.value }),
  };

  return (
    <div className={classes('quiet-field', className)}>
      <label htmlFor={id}>{label}</label>
      {options ? (
        <select {...control} data-value={control.value}>
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      ) : (
        <input {...control} type={type} placeholder={placeholder} autoComplete="off" />
      )}
    </div>
  );
}
