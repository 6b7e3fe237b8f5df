/** The parts that the server's messages are made of. */
import * as v from 'valibot';
import { COLOURS } from '../../../../core/types';

export const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
export const colour = v.picklist(COLOURS);

/** Of a game, a player or a tournament. */
export const id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

const INVISIBLE = /^[\p{Default_Ignorable_Code_Point}\s\u2800]*$/u;

/** A stored game may have a name that can't be seen, or marks that would turn a sentence right to left. */
export const name = v.pipe(
  v.string(),
  v.transform((text) => (INVISIBLE.test(text) ? '' : text.replace(/\p{Bidi_Control}/gu, '').trim())),
);

export const byColour = <Schema extends v.GenericSchema>(schema: Schema) => v.object({ dark: schema, light: schema });

/** Null where the server leaves the field out. */
export const orNull = <Schema extends v.GenericSchema>(schema: Schema) => v.nullish(schema, null);

export const player = v.object({ id, name, rating: v.number(), provisional: v.boolean(), bot: v.boolean() });

/** What a paged request sends back as `after`. Null on the last page. */
export const next = v.nullable(v.string());

export type Player = v.InferOutput<typeof player>;
