import type { Binding } from '../../table/input/keyboard';
import type { LiveAnalysis } from './liveAnalysis.svelte';
import type { Study } from './study.svelte';

/** With a piece in hand, a piece to take or a question open, the arrows are the board's. */
export const isBrowsing = ({ controller: { hand, why, table } }: Study) =>
  !hand.kind && !why.isOpen && !table.declaration;

export function analysisBindings(study: Study, liveAnalysis: LiveAnalysis): Binding[] {
  const arrows = (...keys: string[]) => (isBrowsing(study) ? keys : []);
  return [
    {
      keys: ['j', 'k', ...arrows('arrowleft', 'arrowright')],
      label: 'J, K, or Left, Right',
      does: 'Step back or on; the arrows do so with nothing in hand',
      repeats: true,
      run: ({ key }) => (['j', 'arrowleft'].includes(key.toLowerCase()) ? study.back() : study.forward()),
    },
    {
      keys: ['v', ...arrows('arrowup', 'arrowdown')],
      label: 'V, or Up, Down',
      does: 'Switch between variations',
      run: ({ key }) => study.switchVariation(key === 'ArrowUp' ? -1 : 1),
    },
    {
      keys: ['home', 'end'],
      label: 'Home, End',
      does: 'Go to the start, or the end of the line',
      run: ({ key }) => (key === 'Home' ? study.goTo([]) : study.toEnd()),
    },
    { keys: ['l'], label: 'L', does: 'Switch the engine on or off', run: () => (liveAnalysis.on = !liveAnalysis.on) },
    {
      keys: ['1', '2', '3'],
      label: '1, 2, 3',
      does: 'Play one of the engine’s moves',
      run: ({ key }) => {
        const candidate = liveAnalysis.hint.analysis?.candidates[Number(key) - 1];
        if (candidate) study.play([candidate.move]);
      },
    },
    { keys: ['p'], label: 'P', does: 'Make this variation the main line', run: () => study.promote() },
    { keys: ['delete'], label: 'Delete', does: 'Delete this move and what follows', run: () => study.deleteFromHere() },
    { keys: ['u'], label: 'U', does: 'Bring back what was deleted', run: () => study.restore() },
  ];
}
