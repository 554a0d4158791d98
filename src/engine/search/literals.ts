/** A literal is a variable or its negation, packed so that negating flips the lowest bit. */
export function yes(variable: number): number {
  return variable * 2;
}

export function no(variable: number): number {
  return variable * 2 + 1;
}

export function not(literal: number): number {
  return literal ^ 1;
}

export function variableOf(literal: number): number {
  return literal >> 1;
}
