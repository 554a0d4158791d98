import type { Genre } from '../../core/genre.ts';
import { readReading } from './json.ts';
import { refuse, type Reading } from './reading.ts';

export type Fields = Readonly<Record<string, unknown>>;

function parseJson(text: string): object {
  try {
    return JSON.parse(text) as object;
  } catch (error) {
    return refuse(`this is not valid JSON (${(error as SyntaxError).message})`);
  }
}

/** A key in capitals counts, but never in place of one that is spelt exactly. */
export function fieldsIn(text: string): Fields {
  const json = parseJson(text);
  const lowered = ([key, value]: [string, unknown]): [string, unknown] => [
    Object.hasOwn(json, key.toLowerCase()) ? key : key.toLowerCase(),
    value,
  ];
  return Object.fromEntries(Object.entries(json).map(lowered));
}

/** Reads one JSON object, as a person may have typed it. `fields` are its own, or else mended ones. */
export function readJsonText(
  text: string,
  genres: readonly Genre[],
  fields: Fields = fieldsIn(text),
): Reading {
  const reading = readReading(fields, genres);
  if (typeof reading.id !== 'number' || Math.abs(reading.id) <= Number.MAX_SAFE_INTEGER)
    return reading;
  // A number this long has lost digits, so it is kept as the text that was written.
  const written = [...text.matchAll(/"id"\s*:\s*(-?\d[\d.e+]*)/gi)].map((match) => match[1]);
  return { ...reading, id: written.find((digits) => Number(digits) === reading.id) ?? reading.id };
}
