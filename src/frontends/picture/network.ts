// A small neural network that reads a glyph: a capital letter, or a number from 0 to 99.
import { GLYPH_HEIGHT, GLYPH_WIDTH } from './glyphs.ts';

/** A glyph's last character is one of these, and a number may have a digit for its tens before that. */
export const SYMBOLS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Follows the symbols, and stands for anything else: a disc, a pointer or the inside of a 0. */
export const NO_GLYPH = SYMBOLS.length;
export const TENS = 10;

export const LAYER_SIZES = [GLYPH_WIDTH * GLYPH_HEIGHT, 112, 72, TENS + NO_GLYPH + 1];

export interface Layer {
  /** All those of the first input, then all those of the next. */
  readonly weights: Float32Array;
  readonly biases: Float32Array;
}

/** The input, and then the values of each layer. */
export function activations(layers: readonly Layer[], ink: Float32Array): Float32Array[] {
  const values = [ink];
  for (const [index, { weights, biases }] of layers.entries()) {
    const [inputs, sums] = [values[index], biases.slice()];
    for (let input = 0; input < inputs.length; input++) {
      const value = inputs[input];
      if (value === 0) continue;
      for (let output = 0, at = input * sums.length; output < sums.length; output++, at++)
        sums[output] += value * weights[at];
    }
    values.push(index < layers.length - 1 ? sums.map((sum) => Math.max(sum, 0)) : sums);
  }
  return values;
}

function softmax(scores: Float32Array): Float32Array {
  const highest = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - highest));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}

/** The chance of each digit for the tens, with 0 for none, and of each symbol. */
export interface Outputs {
  readonly tens: Float32Array;
  readonly symbols: Float32Array;
}

export function outputsOf(scores: Float32Array): Outputs {
  return { tens: softmax(scores.subarray(0, TENS)), symbols: softmax(scores.subarray(TENS)) };
}
