import { expect, test } from 'vitest';
import { routeOf } from '../../src/lib/router/router.svelte';
import { sure } from '../../src/core/core';
import { EditorController } from '../../src/features/editor/controller.svelte';
import { editorLink, editorLinkTo, openEditorLink } from '../../src/model/links/editor';
import { Workbench } from '../../src/features/editor/workbench.svelte';
import { cellOf, nameSquares } from '../../src/lib/cells';
import { core, gameAfter, matchOf } from '../support/core';
import { CAPTURE_ROUND } from '../support/rounds';

const WALLED_IN = 'pieces=neutral:g2,g3,f4,g4,h4,g5+light:a10+dark:a9,b9,b10+light:j10+dark:j1&turn=light';

const open = (link: string) => openEditorLink(core, routeOf(link).parameters);
const editorOf = (link: string) => new EditorController(new Workbench(core, sure(open(link))));
const standing = ({ table }: EditorController) => table.position.pieces.map(({ move }) => move);

test('a set-up comes back from its link, possible or not', () => {
  const { position } = matchOf(gameAfter(CAPTURE_ROUND));
  expect(sure(open(editorLinkTo(core, position))).position).toEqual(position);
  const impossible = sure(open(`#editor?v=1&${WALLED_IN}`));
  expect(impossible.objection?.piece?.move).toBe('a10');
  expect(sure(open(editorLink(core, impossible)))).toEqual(impossible);
});

test.each([
  ['v=3', 'newer version'],
  ['v=1&pieces=dark:a1', 'turn=dark or turn=light'],
  ['v=1&pieces=dark:a1+light:a1&turn=dark', 'two pieces stand on a1'],
  ['v=1&pieces=red:a1&turn=dark', "'red' is not a colour"],
  ['v=1&from=v1.10-10-10-10-10-10-10-10-10-10.light&turn=dark', 'both a position string and loose pieces'],
  [`v=1&pieces=${'dark:a1+'.repeat(200)}&turn=dark`, 'longer than 1000 characters'],
])('a bad link is refused with the cause, case %#', (query, cause) => {
  expect(open(`#editor?${query}`).error).toContain(cause);
});

test('a lifted piece goes back unless it is set down, and a move is one step to undo', () => {
  const editor = editorOf(`#editor?v=1&${WALLED_IN}`);
  const before = standing(editor);
  editor.grab(cellOf('j10'));
  expect(standing(editor)).not.toContain('j10');
  editor.pick('castle');
  expect(standing(editor)).toEqual(before);

  editor.putBack();
  editor.grab(cellOf('a10'));
  editor.aim(cellOf('j1'));
  editor.confirm();
  expect(editor.complaint?.text).toContain('two pieces stand on j1');
  editor.aim(cellOf('e8'));
  editor.confirm();
  expect(editor.table.pieceOn(cellOf('e8'))).toMatchObject({ owner: 'light', kind: 'tavern' });
  expect(nameSquares(editor.table.position.territory.dark)).toBe('a10');
  editor.table.undo();
  expect(standing(editor)).toEqual(before);
  expect(editor.table.canUndo).toBe(false);
});

test('the rules decide what becomes of the same pieces', () => {
  const { table } = editorOf(`#editor?v=1&${WALLED_IN}`);
  table.changeRules('tabletop');
  expect(table.draft.objection).toBeNull();
  expect(nameSquares(table.position.spared)).toBe('a10');
  table.clear();
  table.changeRules('wood');
  expect(table.position.pieces.map(({ kind }) => kind)).toEqual(['cathedral']);
});

test('a pasted position is judged too, and one that can’t be read changes nothing', () => {
  const { table } = editorOf('#editor');
  expect(table.paste('v1.tI7t-II8-10-10-10-6K3-5KKK2-6K3-6K3-9T.light')).toBeNull();
  expect(table.paste('v1.10.dark')).toContain('1 row, not 10');
  expect(table.draft.captures).toMatchObject([{ by: 'dark', piece: { move: 'a10' } }]);
});
