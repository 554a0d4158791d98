import type { Technique } from './logic.ts';
import type { Proof } from './proof.ts';

/** Lets techniques react to the marks that are waiting, but not to the marks that this adds. */
export function reactOnce(proof: Proof, techniques: readonly Technique[]): void {
  for (const end = proof.length; proof.settled < end;) {
    const edge = proof.trail[proof.settled++];
    for (let index = 0; index < techniques.length; index++) {
      if (proof.broken) return;
      techniques[index].react?.(proof, edge);
    }
  }
}

/** Lets techniques react until there is nothing left to react to. */
export function propagate(proof: Proof, techniques: readonly Technique[]): void {
  while (!proof.broken && proof.settled < proof.length) reactOnce(proof, techniques);
}

/** Scans with one technique after another until one of them gets somewhere. Returns whether any did. */
export function scanOnce(
  proof: Proof,
  techniques: readonly Technique[],
  reactiveToo: boolean,
): boolean {
  const { length } = proof;
  for (const { scan, react } of techniques) {
    if (react && !reactiveToo) continue;
    proof.work += proof.lattice.vertexCount >> 2;
    scan(proof);
    if (proof.broken || proof.length > length) return true;
  }
  return false;
}

/** Applies techniques until they have nothing to add, always returning to the simplest. */
export function settle(proof: Proof, techniques: readonly Technique[]): void {
  do {
    propagate(proof, techniques);
  } while (!proof.broken && scanOnce(proof, techniques, true));
}
