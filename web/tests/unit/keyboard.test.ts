import { expect, test } from 'vitest';
import { latinKey } from '../../src/table/input/keyboard';

test.each([
  ['Russian', 'к', 'KeyR', 'r'],
  ['Russian, with Shift', 'К', 'KeyR', 'r'],
  ['Greek', ';', 'KeyQ', 'q'],
  ['Hebrew', '/', 'KeyQ', 'q'],
  ['Hindi', 'ा', 'KeyE', 'e'],
  ['AZERTY', 'q', 'KeyA', 'q'],
  ['AZERTY', 'a', 'KeyQ', 'a'],
  ['AZERTY', ',', 'KeyM', ','],
  ['AZERTY', 'é', 'Digit2', '2'],
  ['Dvorak', 'r', 'KeyO', 'r'],
  ['Dvorak', '.', 'KeyE', '.'],
  ['any layout', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft'],
])('on %s, %s at %s counts as %s', (_, key, code, meant) => {
  expect(latinKey({ key, code })).toBe(meant);
});
