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

interface Line {
  readonly text: string;
  readonly place: string;
}

function isWhole(entries: readonly Entry[]): boolean {
  return entries.every((entry) => 'json' in entry);
}

/** Lines that are not one JSON value together are either a broken value, or bad lines among good ones. */
function parseBlock(block: readonly Line[]): Entry[] {
  if (block.length === 0) return [];
  const together = parse(block.map(({ text }) => text).join('\n'), block[0].place);
  const isOneValue =
    /^[[{]$/.test(block[0].text) || block.slice(1).some(({ text }) => text.startsWith('"'));
  return isWhole(together) || isOneValue
    ? together
    : block.flatMap(({ text, place }) => parse(text, place));
}

/** Streams JSON Lines, and also reads JSON spread over lines. One broken line never swallows those after it. */
async function* entriesOf(lines: AsyncIterable<string>, name: string): AsyncGenerator<Entry> {
  let block: Line[] = [];
  let number = 0;
  for await (const raw of lines) {
    // Trimming also drops a byte-order mark.
    const line = { text: raw.trim(), place: `${name}, line ${++number}` };
    if (line.text === '') continue;
    if (raw.startsWith('{') && !block.at(0)?.text.startsWith('[')) {
      yield* parseBlock(block);
      block = [];
    }
    const alone = block.length === 0 ? parse(line.text, line.place) : undefined;
    if (alone && isWhole(alone)) yield* alone;
    else block.push(line);
  }
  yield* parseBlock(block);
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
