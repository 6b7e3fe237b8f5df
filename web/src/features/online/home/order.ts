/** What the form's choices come to, as a request to the server. */
import * as v from 'valibot';
import type { Core } from '../../../core/core';
import { tidyName } from '../../../lib/words';
import { seatedAs } from '../../../model/ruleWords';
import { secretSchema } from '../../../model/seats.svelte';
import { choicesSchema, DEFAULTS, type Choices } from '../choices';
import { USUAL_CLOCK, type Pace } from '../pace';

export function orderSchema(core: Core) {
  const { entries } = v.omit(choicesSchema(core), ['against', 'bot', 'ratedPairing']);
  return v.object({
    ...entries,
    secret: secretSchema,
    as_player: v.optional(v.boolean()),
    opponent: v.optional(v.string()),
  });
}

/** The fields of a `create` request. */
export type Order = v.InferOutput<ReturnType<typeof orderSchema>>;

/** The fields of a `seek` request. */
export type Wish = Pace & { rated: boolean };

export const paceOf = ({ clock, days }: Choices): Pace => (days ? { clock: null, days } : { clock, days: null });

/** Quick pairing needs some limit, or a stranger could leave the game hanging for ever. */
export function wishOf(choices: Choices): Wish {
  const { clock, days } = paceOf(choices);
  return { clock: days ? null : (clock ?? USUAL_CLOCK), days, rated: choices.ratedPairing ?? true };
}

/** `opponent` is the id of the only player who may accept. */
export function orderOf(core: Core, choices: Choices, asPlayer: boolean, opponent?: string): Omit<Order, 'secret'> {
  const { colour } = choices;
  const rated = asPlayer && (choices.rated ?? false);
  const { rules, previews } = rated ? DEFAULTS : choices;
  return {
    ...paceOf(choices),
    name: asPlayer ? '' : tidyName(choices.name),
    as_player: asPlayer,
    opponent,
    colour,
    // The maker's handicaps are kept as Dark's. If the server draws the colours, it moves them itself.
    rules: colour === 'random' ? rules : seatedAs(core, rules, colour),
    previews,
    rated,
    listed: choices.listed && !opponent,
    public: choices.public ?? false,
  };
}
