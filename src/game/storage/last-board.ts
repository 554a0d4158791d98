import * as v from 'valibot';
import type { Entry } from './repository.ts';

const schema = v.object({ genre: v.string(), slot: v.string() });

/** The slot in which a move was last made on this device. */
export const LAST_BOARD_ENTRY: Entry<v.InferOutput<typeof schema>> = {
  key: 'last-board',
  codec: { encode: (board) => board, decode: (json) => v.parse(schema, json) },
};
