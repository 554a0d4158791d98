/** Spreads every bit of a 32-bit number over all of the result. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function hash(text: string, salt: number = 1): number {
  let state = scramble(salt);
  for (let index = 0; index < text.length; index++) {
    state = scramble(state + text.charCodeAt(index) + salt);
  }
  return state;
}
