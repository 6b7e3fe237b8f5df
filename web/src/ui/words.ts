import { pivotOf, squareName, type Cell } from '../grid/cells';

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

/** A placement by its kind and its middle square: "inn e5". */
export const briefly = ({ kind, cells }: { kind: string; cells: readonly Cell[] }) =>
  `${kind} ${squareName(pivotOf(cells))}`;
