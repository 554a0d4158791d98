import type { JSX } from 'preact';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly name: (value: Value) => string;
  readonly isChosen: (value: Value) => boolean;
  readonly onChoose: (value: Value) => void;
}

/** A row of buttons, of which the chosen stay pressed. */
export function Choice<Value>({
  label,
  options,
  name,
  isChosen,
  onChoose,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="picker" role="group" aria-label={label}>
      {options.map((value) => (
        <button
          key={name(value)}
          type="button"
          aria-pressed={isChosen(value)}
          onClick={() => onChoose(value)}
        >
          {name(value)}
        </button>
      ))}
    </div>
  );
}

/** The same, under its label. */
export function LabelledChoice<Value>(props: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="field">
      <span aria-hidden="true">{props.label}</span>
      <Choice {...props} />
    </div>
  );
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}): JSX.Element {
  return (
    <label class="switch">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function FileButton({
  label,
  onFile,
}: {
  label: string;
  onFile: (file: File) => void;
}): JSX.Element {
  const choose = (input: HTMLInputElement): void => {
    const file = input.files?.item(0);
    if (file) onFile(file);
    // So that the same file can be chosen again.
    input.value = '';
  };
  return (
    <label class="pill file">
      {label}
      <input type="file" class="unseen" onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
