/** Why the server refuses a request, in words. */
import { CORE_WORDS } from '../../../core/bridge';
import { inWords, type AnyProblem, type Wordings } from '../../../core/problems/wording';
import { capitalised } from '../../../lib/words';

export interface ServerCodes {
  'seats-taken': never;
  'game-cancelled': never;
  'seat-taken': never;
  'stale-move': 'turn' | 'current_turn';
  'opponents-turn': 'colour';
  'takeback-pending': never;
  'nothing-to-take-back': never;
  'takeback-repeated': never;
  'too-many-offers': 'max';
  'stale-offer': never;
  'own-offer': never;
  'too-late-to-cancel': never;
  'no-opponent-yet': never;
  'out-of-time': 'colour';
  'match-not-over': never;
  'no-opponent': never;
  'rematch-begun': never;
  'address-rate': never;
  'connection-rate': never;
  'name-too-long': 'max';
  'name-control': never;
  'name-direction': never;
  'name-blank': never;
  'name-invisible': never;
  'field-missing': 'field';
  'field-not-string': 'field';
  'field-not-choice': 'field' | 'names';
  'field-not-boolean': 'field';
  'field-out-of-range': 'field' | 'min' | 'max';
  'bad-secret': never;
  'bad-rules': 'cause';
  'bad-clock': never;
  'bad-games': 'max';
  'unknown-request': never;
  'not-an-object': never;
  'json-too-deep': 'max';
  'not-json': 'byte';
  'number-too-large': never;
  'no-game-open': never;
  watching: never;
  'too-many-games': never;
  'too-many-phrases': never;
  'no-such-game': never;
  'game-expired': never;
  'disk-full': never;
  'disk-failing': never;
  'database-locked': never;
  'database-failed': 'detail';
  'game-damaged': 'game' | 'detail';
}

export const SERVER_WORDS: Wordings<ServerCodes> = {
  'seats-taken': () => 'both seats are taken, but you can watch',
  'game-cancelled': () => 'the game was cancelled',
  'seat-taken': () => 'that seat is taken',
  'stale-move': ({ turn, current_turn }) => `that move is for turn ${turn}, and this is turn ${current_turn}`,
  'opponents-turn': ({ colour }) => `it is ${capitalised(colour)}'s turn`,
  'takeback-pending': () => 'your opponent has asked for a takeback; answer that first',
  'nothing-to-take-back': () => 'you have no move to take back in this round',
  'takeback-repeated': () => 'you have already asked for this takeback',
  'too-many-offers': ({ max }) => `a player may make ${max} offers in a game`,
  'stale-offer': () => 'that offer no longer stands',
  'own-offer': () => 'only your opponent can accept your offer',
  'too-late-to-cancel': () => 'both players have moved, so you can only resign',
  'no-opponent-yet': () => 'nobody has taken the other seat yet',
  'out-of-time': ({ colour }) => `${capitalised(colour)}'s time has run out`,
  'match-not-over': () => 'the match is not over',
  'no-opponent': () => 'nobody took the other seat',
  'rematch-begun': () => 'the rematch has already begun',
  'address-rate': () => 'too many messages came from your address',
  'connection-rate': () => 'too many messages came on this connection',
  'name-too-long': ({ max }) => `\`name\` may have ${max} characters`,
  'name-control': () => '`name` has a control character',
  'name-direction': () => '`name` has a hidden mark that changes the direction of text',
  'name-blank': () => '`name` has no visible character',
  'name-invisible': () => '`name` has an invisible character',
  'field-missing': ({ field }) => `\`${field}\` is missing`,
  'field-not-string': ({ field }) => `\`${field}\` must be a string`,
  'field-not-choice': ({ field, names }) => `\`${field}\` must be one of ${names}`,
  'field-not-boolean': ({ field }) => `\`${field}\` must be true or false`,
  'field-out-of-range': ({ field, min, max }) => `\`${field}\` must be a whole number from ${min} to ${max}`,
  'bad-secret': () => '`secret` must be 32 to 64 lower-case hexadecimal digits',
  'bad-rules': ({ cause }) => `\`rules\` can't be used: ${cause}`,
  'bad-clock': () => '`clock` must be an object or null',
  'bad-games': ({ max }) => `\`games\` must be a list of up to ${max} ids`,
  'unknown-request': () => '`type` names no request',
  'not-an-object': () => 'a message must be a JSON object',
  'json-too-deep': ({ max }) => `the message is nested more than ${max} deep`,
  'not-json': ({ byte }) => `the message is not JSON, from byte ${byte}`,
  'number-too-large': () => 'the message holds a number that is too large',
  'no-game-open': () => 'open a game first',
  watching: () => 'you are watching this game',
  'too-many-games': () => 'too many games were started from your address; try again later',
  'too-many-phrases': () => 'wait a moment before you say more',
  'no-such-game': () => 'there is no such game; one that is never played expires',
  'game-expired': () => 'the game was never played, and has expired',
  'disk-full': () => "the server's disk is full",
  'disk-failing': () => "the server's disk is full or failing",
  'database-locked': () => "the server's database is locked by another program",
  'database-failed': ({ detail }) => `the server's database failed: ${detail}`,
  'game-damaged': ({ game, detail }) => `the record of game ${game} is damaged: ${detail}`,
};

/** A later server may have a code that this page doesn't know, and then its own English must do. */
export function refusalInWords({ message, problem }: { message: string; problem?: AnyProblem }): string {
  try {
    return (problem && inWords({ ...CORE_WORDS, ...SERVER_WORDS }, problem)) ?? message;
  } catch {
    return message; // Its arguments are not those that the wording needs.
  }
}
