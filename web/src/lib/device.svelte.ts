export type Device = 'mouse' | 'touch' | 'keyboard';

let latest = $state<Device>('mouse');

/** What the person used last, so that advice can be for that. */
export const device = () => latest;

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

export function followDevice(): void {
  if (matchMedia('(pointer: coarse)').matches) latest = 'touch';
  addEventListener('pointerdown', ({ pointerType }) => (latest = pointerType === 'mouse' ? 'mouse' : 'touch'));
  addEventListener('keydown', ({ key, target }: KeyboardEvent) => {
    // A phone's own keyboard types into fields too.
    const typing = target instanceof Element && target.matches('input, textarea');
    if (!typing && !MODIFIERS.includes(key)) latest = 'keyboard';
  });
}
