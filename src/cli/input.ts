import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

/** One puzzle's JSON, or the reason that there is none at this place. */
export type Entry = { readonly place: string } & (
  { readonly json: unknown } | { readonly fault: string }
);

const FILE_FAULTS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'there is no permission to read this file',
};

function parse(text: string, place: string): Entry[] {
  try {
    const json: unknown = JSON.parse(text);
    if (!Array.isArray(json)) return [{ place, json }];
    return json.map((item: unknown, index) => ({
      place: `${place}, puzzle ${index + 1}`,
      json: item,
    }));
  } catch (error) {
    return [
      { place, fault: `this is not valid JSON (${error instanceof Error ? error.message : ''})` },
    ];
  }
}

/**
 * Streams JSON Lines, and also reads JSON spread over lines. A `{` at the very start of a line
 * begins a new puzzle, so one broken line never swallows those after it.
 */
async function* entriesOf(lines: AsyncIterable<string>, name: string): AsyncGenerator<Entry> {
  let pending = '';
  let first = 0;
  let number = 0;
  for await (const raw of lines) {
    const line = ++number === 1 ? raw.replace(/^\uFEFF/, '') : raw;
    const isInList = pending.startsWith('[');
    if (pending !== '' && line.startsWith('{') && !isInList) {
      yield* parse(pending, `${name}, line ${first}`);
      pending = '';
    }
    const text = line.trim();
    if (pending === '') first = number;
    if (pending === '' && text.startsWith('{') && text.endsWith('}'))
      yield* parse(text, `${name}, line ${number}`);
    else if (text !== '') pending += `${text}\n`;
  }
  if (pending !== '') yield* parse(pending, `${name}, line ${first}`);
}

export async function* readInputs(inputs: readonly string[]): AsyncGenerator<Entry> {
  for (const [index, source] of inputs.entries()) {
    const name = source === '-' ? 'standard input' : source;
    if (source === '-' && inputs.indexOf('-') < index) continue;
    let isEmpty = true;
    try {
      const input = source === '-' ? process.stdin : createReadStream(source);
      for await (const entry of entriesOf(createInterface({ input, crlfDelay: Infinity }), name)) {
        isEmpty = false;
        yield entry;
      }
      if (isEmpty) yield { place: name, fault: 'it is empty: there is no puzzle in it' };
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      yield { place: name, fault: FILE_FAULTS[code] ?? message };
    }
  }
}
