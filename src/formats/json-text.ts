import type { Genre } from '../core/genre.ts';
import { readReading } from './json.ts';
import { refuse, type Reading } from './reading.ts';

function parseJson(text: string): object {
  try {
    return JSON.parse(text) as object;
  } catch (error) {
    return refuse(`this is not valid JSON (${(error as SyntaxError).message})`);
  }
}

/** Reads one JSON object, as a person may have typed it. */
export function readJsonText(text: string, genres: readonly Genre[]): Reading {
  const entries = Object.entries(parseJson(text));
  // A key in capitals counts, but never in place of one that is spelt exactly.
  const lowered = entries.map(([key, value]) => [key.toLowerCase(), value]);
  const reading = readReading(Object.fromEntries([...lowered, ...entries]), genres);
  if (typeof reading.id !== 'number' || Math.abs(reading.id) <= Number.MAX_SAFE_INTEGER)
    return reading;
  // A number this long has lost digits, so it is kept as the text that was written.
  const written = [...text.matchAll(/"id"\s*:\s*(-?\d[\d.e+]*)/gi)].map((match) => match[1]);
  return { ...reading, id: written.find((digits) => Number(digits) === reading.id) ?? reading.id };
}
