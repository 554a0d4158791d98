// Trains the classifier on boards drawn in open fonts, and writes its weights. See docs/pictures.md.
import { writeFileSync } from 'node:fs';
import { Random } from '../../src/core/random.ts';
import { decode } from '../../src/frontends/picture/decode-node.ts';
import {
  GLYPH_HEIGHT,
  GLYPH_WIDTH,
  glyphsIn,
  type Glyph,
} from '../../src/frontends/picture/glyphs.ts';
import { samplerOf } from '../../src/frontends/picture/grid.ts';
import {
  activations,
  LAYER_SIZES,
  NO_GLYPH,
  outputsOf,
  SYMBOLS,
  TENS,
  type Layer,
} from '../../src/frontends/picture/network.ts';
import { GENRES } from '../../src/genres/registry.ts';
import type { DrawnGlyph } from './board.ts';
import { familiesIn } from './fonts.ts';
import { drawPicture } from './picture.ts';
import { randomStyle, uniform } from './style.ts';

const [PICTURES, SIDE, EPOCHS] = [3000, 7, 24];
const WEIGHTS_FILE = 'src/frontends/picture/weights.json';

interface Example {
  readonly ink: Float32Array;
  readonly tens: number;
  readonly symbol: number;
}

const random = new Random('glyphs');
const families = familiesIn(process.argv.slice(2));
if (families.length === 0) throw new Error('name one or more folders of fonts');

function randomToken(usesLetters: boolean): string {
  if (random.chance(0.15)) return '.';
  if (usesLetters) return String(random.between(1, 26));
  return String(
    random.pick([
      random.below(10),
      random.below(10),
      random.between(10, 29),
      random.between(10, 99),
    ]),
  );
}

/** Nothing is learnt from a candidate that is only a part of the glyph, as it may be another glyph's whole. */
function exampleOf(
  { ink, isDark, x, y, width, height }: Glyph,
  drawn: DrawnGlyph | undefined,
): Example[] {
  const nothing = [{ ink, tens: 0, symbol: NO_GLYPH }];
  if (!drawn || drawn.isDark !== isDark || height > drawn.height + 0.14) return nothing;
  if (
    Math.max(
      Math.abs(x),
      Math.abs(y),
      Math.abs(width - drawn.width),
      Math.abs(height - drawn.height),
    ) > 0.08
  )
    return [];
  return [
    { ink, tens: Number(drawn.text.slice(0, -1)), symbol: SYMBOLS.indexOf(drawn.text.slice(-1)) },
  ];
}

async function examplesFromPicture(): Promise<Example[]> {
  const genre = random.pick(GENRES);
  const usual = randomStyle(random, genre, families);
  const style = {
    ...usual,
    surroundings: 'margin',
    pitch: Math.min(usual.pitch, 64) * uniform(random, 0.85, 1),
    usesLetters: random.chance(0.25),
    strayMarks: SIDE * SIDE,
  } as const;
  const grid = Array.from({ length: SIDE }, () =>
    Array.from({ length: SIDE }, () => randomToken(style.usesLetters)).join(' '),
  );
  const picture = await drawPicture(
    { genre: genre.name, width: SIDE, height: SIDE, grid },
    style,
    random,
  );
  const sample = samplerOf(await decode(picture.bytes), picture.grid);
  return picture.glyphs
    .flatMap((drawn, cell) =>
      glyphsIn(sample, cell % SIDE, Math.floor(cell / SIDE), style.pitch).flatMap((glyph) =>
        exampleOf(glyph, drawn),
      ),
    )
    .filter(({ symbol }) => symbol !== NO_GLYPH || random.chance(0.5));
}

/** Stretches, leans and bends a glyph a little, and changes its weight, to stand for the fonts that are not here. */
function distorted(ink: Float32Array): Float32Array {
  const [stretch, lean, bend, sag, shiftX, shiftY] = [0.14, 0.1, 0.012, 0.012, 0.6, 0.5].map(
    (most) => uniform(random, -most, most),
  );
  const weight = uniform(random, -0.6, 0.6);
  const result = new Float32Array(ink.length);
  for (let row = 0; row < GLYPH_HEIGHT; row++) {
    const dy = row - (GLYPH_HEIGHT - 1) / 2;
    const y = row + shiftY + sag * (64 - dy * dy);
    const top = Math.floor(y);
    for (let column = 0; column < GLYPH_WIDTH; column++) {
      const x =
        column + shiftX + lean * dy + (stretch + bend * dy) * (column - (GLYPH_WIDTH - 1) / 2);
      const left = Math.floor(x);
      if (left < 0 || top < 0 || left >= GLYPH_WIDTH - 1 || top >= GLYPH_HEIGHT - 1) continue;
      const at = top * GLYPH_WIDTH + left;
      const upper = ink[at] + (ink[at + 1] - ink[at]) * (x - left);
      const lower =
        ink[at + GLYPH_WIDTH] + (ink[at + GLYPH_WIDTH + 1] - ink[at + GLYPH_WIDTH]) * (x - left);
      const value = upper + (lower - upper) * (y - top);
      result[row * GLYPH_WIDTH + column] = value + weight * value * (1 - value);
    }
  }
  return result;
}

/** One step of gradient descent on the cross-entropy. Returns whether the example was read right. */
function learn(layers: readonly Layer[], { ink, tens, symbol }: Example, rate: number): boolean {
  const values = activations(layers, distorted(ink));
  const outputs = outputsOf(values[layers.length]);
  let errors = Float32Array.of(...outputs.tens, ...outputs.symbols);
  errors[tens]--;
  errors[TENS + symbol]--;
  const chance = outputs.tens[tens] * outputs.symbols[symbol];
  if (chance > 0.999) return true;
  for (let index = layers.length - 1; index >= 0; index--) {
    const { weights, biases } = layers[index];
    const inputs = values[index];
    const earlier = new Float32Array(inputs.length);
    for (let input = 0; input < inputs.length; input++) {
      if (inputs[input] === 0) continue;
      const step = rate * inputs[input];
      let sum = 0;
      for (let output = 0, at = input * biases.length; output < biases.length; output++, at++) {
        sum += weights[at] * errors[output];
        weights[at] -= step * errors[output];
      }
      earlier[input] = sum;
    }
    for (let output = 0; output < biases.length; output++) biases[output] -= rate * errors[output];
    errors = earlier;
  }
  return chance > 0.5;
}

const examples: Example[] = [];
for (let count = 0; count < PICTURES; count++) examples.push(...(await examplesFromPicture()));
console.log(`${examples.length} examples in ${families.flat().length} faces`);

const layers = LAYER_SIZES.slice(1).map((size, index) => ({
  weights: new Float32Array(LAYER_SIZES[index] * size).map(
    () => uniform(random, -1, 1) * Math.sqrt(6 / LAYER_SIZES[index]),
  ),
  biases: new Float32Array(size),
}));
for (let epoch = 0; epoch < EPOCHS; epoch++) {
  const rate = 0.004 * (1 - epoch / EPOCHS) ** 1.5;
  const right = random.shuffled(examples).filter((example) => learn(layers, example, rate)).length;
  console.log(`pass ${epoch + 1}: ${((100 * right) / examples.length).toFixed(2)}% right`);
}

const stored = layers.map(({ weights, biases }) => {
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
  const bytes = Uint8Array.from(weights, (weight) => Math.round(weight / scale) + 128);
  return {
    scale,
    weights: Buffer.from(bytes).toString('base64'),
    biases: Array.from(biases, (bias) => Number(bias.toFixed(3))),
  };
});
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(stored)}\n`);
