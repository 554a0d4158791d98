import { NONE } from '../../grid/graph.ts';
import type { Technique } from './logic.ts';
import type { Proof } from './proof.ts';

/** Lets techniques react to the marks that are waiting, but not to the marks that this adds. */
export function reactOnce(proof: Proof, techniques: readonly Technique[]): void {
  proof.spend(0);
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

/** Applies a technique near the marks from `since` on if it can, and otherwise everywhere. Returns whether it gets somewhere. */
export function scan(proof: Proof, technique: Technique, since: number = NONE): boolean {
  const { length } = proof;
  if (since === length) return false;
  if (since !== NONE && technique.rescan) {
    proof.spend(length - since);
    technique.rescan(proof, since);
  } else {
    proof.spend(proof.graph.vertexCount >> 2);
    technique.scan(proof);
  }
  return proof.broken || proof.length > length;
}

/** Applies techniques near the marks from `since` on, or everywhere if that is NONE, always returning to the simplest. */
export function settleFrom(proof: Proof, techniques: readonly Technique[], since: number): void {
  const scannedAt = techniques.map(() => since);
  const getsSomewhere = (technique: Technique, index: number): boolean => {
    const from = scannedAt[index];
    scannedAt[index] = proof.length;
    return scan(proof, technique, from);
  };
  do propagate(proof, techniques);
  while (!proof.broken && techniques.some(getsSomewhere));
}

/** Applies techniques until they have nothing to add. Looking near each change may miss a step, so a full scan comes last. */
export function settle(proof: Proof, techniques: readonly Technique[]): void {
  propagate(proof, techniques);
  const { length } = proof;
  settleFrom(proof, techniques, NONE);
  for (let since = proof.length; since > length && !proof.broken; since = proof.length) {
    if (!techniques.some((technique) => technique.rescan && scan(proof, technique))) return;
    settleFrom(proof, techniques, since);
  }
}
