import { MediaQuery } from 'svelte/reactivity';
import { COLOURS, type Colour } from '../../core/types';

const low = new MediaQuery('(max-height: 520px)');
const tall = new MediaQuery('(min-height: 830px)');

/** `TableScreen`'s props for a screen whose words need the room of the other colour's supply, on a phone. */
export const suppliesBeside = (colour: Colour) => ({
  home: low.current ? colour : null,
  supplies: low.current ? [colour] : COLOURS,
  narrowSupplies: tall.current ? COLOURS : [colour],
});
