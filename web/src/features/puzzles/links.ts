import { linkTo } from '../../lib/router/router.svelte';
import { idOf, type Blunder } from '../../model/blunders';
import { DIFFICULTIES, THEMES, type Puzzle, type Selection } from './collection';

export const OVERVIEW_LINK = '#puzzles';

/** The selection says where "Next" leads. */
export const linkToPuzzle = ({ id }: Puzzle, selection: Selection = {}) => linkTo('puzzles', { id, ...selection });

export const linkToBlunder = (blunder: Blunder) => linkTo('puzzles', { blunder: idOf(blunder) });

export const selectionIn = (parameters: URLSearchParams): Selection => ({
  theme: THEMES.find((theme) => theme === parameters.get('theme')),
  difficulty: DIFFICULTIES.find((difficulty) => difficulty === parameters.get('difficulty')),
});
