import { nameSquares } from '../lib/cells';
import type { Figure, Scene } from './scene';

export type Sign = 'last' | 'shielded' | 'target' | 'refused' | 'endangered' | 'named';

/** The signs that stand on pieces. Of two on one piece, the later shows. */
export function badgesOf({ lastBuilt, shielded, targets, ghost, endangered, explanation }: Scene) {
  const badges = (sign: Sign, figures: readonly Figure[] = []) =>
    figures.map(({ cells }) => ({ key: `${sign} ${nameSquares(cells)}`, sign, cells }));
  return [
    ...badges('last', lastBuilt && [lastBuilt]),
    ...badges('shielded', shielded),
    ...badges('target', targets),
    ...badges('refused', ghost && !ghost.legal ? [ghost] : []),
    ...badges('endangered', endangered),
    ...badges('named', explanation?.pieces),
  ];
}
