import * as v from 'valibot';

/** Turns a value into JSON and back. The version is added, and checked, by the functions below. */
export interface Codec<Value> {
  readonly encode: (value: Value) => object;
  /** Takes JSON of the current version, and throws on anything that it cannot trust. */
  readonly decode: (json: unknown) => Value;
  /** The first turns JSON of version 1 into version 2, the next that into version 3, and so on. */
  readonly migrations?: readonly ((json: object) => object)[];
  /** Adds in what another tab has saved since, and must lose nothing of either. Without it, ours stands. */
  readonly merge?: (ours: Value, theirs: Value) => Value;
}

/** Why a stored text cannot be read. */
export type Unreadable = 'damaged' | 'later';

export interface Decoded<Value> {
  readonly value: Value;
  /** The fingerprints of older versions' texts that the value already includes. */
  readonly merged: readonly number[];
}

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const envelopeSchema = v.looseObject({
  version: v.pipe(wholeNumber, v.minValue(1)),
  merged: v.optional(v.array(v.number()), []),
});

export function versionOf<Value>({ migrations = [] }: Codec<Value>): number {
  return 1 + migrations.length;
}

export function encode<Value>(
  codec: Codec<Value>,
  value: Value,
  merged: readonly number[] = [],
): string {
  const envelope = { version: versionOf(codec), ...(merged.length > 0 && { merged }) };
  return JSON.stringify({ ...envelope, ...codec.encode(value) });
}

/** Reads a text of the codec's version, or of any earlier one. */
export function decode<Value>(codec: Codec<Value>, text: string): Decoded<Value> | Unreadable {
  try {
    const { version, merged, ...json } = v.parse(envelopeSchema, JSON.parse(text));
    if (version > versionOf(codec)) return 'later';
    const migrations = codec.migrations?.slice(version - 1) ?? [];
    const current = migrations.reduce<object>((older, migrate) => migrate(older), json);
    return { value: codec.decode(current), merged };
  } catch {
    return 'damaged';
  }
}
