<!-- Calls the player to a game that has begun or a challenge that has come: by going there, with a note, or by a notification. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import { router } from '../../../lib/router/router.svelte';
  import { playSound } from '../../../lib/sound/sounds';
  import type { App } from '../../../model/app.svelte';
  import { onlineLink } from '../../../model/links/online';
  import { describePace } from '../words';
  import Note from './Note.svelte';
  import { holdFocusLock, notify, wishIn, withdraw } from './notifications';
  import { newsBetween, type News, type OwnGame } from './ownGames';
  import { callTo } from './standing';
  import { gameAt, goesByItself, wantedAt } from './summons';
  import { turnsOf } from './turns.svelte';

  /** `hushed` is a game that another note speaks of. */
  const { app, hushed }: { app: App; hushed: string | null } = $props();
  const turns = untrack(() => turnsOf(app));
  const { games } = $derived(turns);

  let challenges = $state.raw<string[]>([]);
  let dismissed = $state.raw<string[]>([]);
  let focused = $state(document.hasFocus());

  function hear({ kind, game }: News) {
    const elsewhere = game.id !== gameAt(router.route);
    if (kind === 'answer') challenges = [...challenges, game.id];
    if (elsewhere && !document.hidden) playSound(kind === 'move' ? 'yourTurn' : 'notice');
    if (wishIn(app).value && game.summary) void notify(game.id, callTo(game), describePace(game.summary));
    if (kind === 'begun' && !document.hidden && goesByItself(router.route, game, games)) router.go(onlineLink(game.id));
  }

  let before: { games: OwnGame[]; player: string | null } = { games: [], player: null };
  $effect(() => {
    const now = { games, player: turns.listedFor };
    untrack(() => {
      const isDue = (id: string) => now.games.some((game) => game.id === id && game.due);
      for (const { id, due } of before.games) if (due && !isDue(id)) void withdraw(id);
      newsBetween(before.games, now.games, now.player !== null && now.player === before.player).forEach(hear);
    });
    before = now;
  });

  $effect(() => {
    if (!focused) return;
    const seen = gameAt(router.route);
    if (seen) void withdraw(seen);
    return holdFocusLock();
  });

  const wanted = $derived(
    wantedAt(
      router.route,
      games.filter(({ id }) => id === gameAt(router.route) || (id !== hushed && !dismissed.includes(id))),
      challenges,
    ),
  );
</script>

<svelte:window onfocus={() => (focused = true)} onblur={() => (focused = false)} />

{#if wanted}
  {const { id } = $derived(wanted)}
  <Note
    text={callTo(wanted)}
    link={{ href: onlineLink(id), label: t('lobby.call.go') }}
    ondismiss={() => (dismissed = [...dismissed, id])}
  />
{/if}
