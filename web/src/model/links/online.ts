import { linkTo } from '../../lib/router/router.svelte';

/** With a secret, the link carries that seat to another device. */
export const onlineLink = (game: string, secret?: string) => linkTo('online', { game, seat: secret });
