/**
 * A page can't read the player's cookie. This note lets the first screen know, without asking a server that may not be
 * there, that a player was signed in at the last visit. A change to it also wakes the other tabs.
 */
export const PLAYER_HINT = 'cathedral.player';
