import { t } from '../../lib/messages/messages.svelte';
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
      label: t('analysis.keys.stepKeys'),
      does: t('analysis.keys.step'),
      repeats: true,
      run: ({ key }) => (['j', 'arrowleft'].includes(key.toLowerCase()) ? study.back() : study.forward()),
    },
    {
      keys: ['v', ...arrows('arrowup', 'arrowdown')],
      label: t('analysis.keys.variationKeys'),
      does: t('analysis.keys.variation'),
      run: ({ key }) => study.switchVariation(key === 'ArrowUp' ? -1 : 1),
    },
    {
      keys: ['home', 'end'],
      label: t('analysis.keys.endKeys'),
      does: t('analysis.keys.end'),
      run: ({ key }) => (key === 'Home' ? study.goTo([]) : study.toEnd()),
    },
    { keys: ['l'], label: 'L', does: t('analysis.keys.engine'), run: () => (liveAnalysis.on = !liveAnalysis.on) },
    {
      keys: ['1', '2', '3'],
      label: '1, 2, 3',
      does: t('analysis.keys.play'),
      run: ({ key }) => {
        const candidate = liveAnalysis.hint.analysis?.candidates[Number(key) - 1];
        if (candidate) study.play([candidate.move]);
      },
    },
    { keys: ['p'], label: 'P', does: t('analysis.keys.promote'), run: () => study.promote() },
    {
      keys: ['delete'],
      label: t('analysis.keys.deleteKey'),
      does: t('analysis.keys.delete'),
      run: () => study.deleteFromHere(),
    },
    { keys: ['u'], label: 'U', does: t('analysis.keys.restore'), run: () => study.restore() },
  ];
}
