<!-- Calls the player to a game that has begun or a challenge that has come: by going there, with a note, or by a notification. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import { router, type Route } from '../../../lib/router/router.svelte';
  import { playSound } from '../../../lib/sound/sounds';
  import type { App } from '../../../model/app.svelte';
  import { onlineLink } from '../../../model/links/online';
  import { describePace } from '../words';
  import Note from './Note.svelte';
  import { holdFocusLock, notify, wishIn, withdraw } from './notifications';
  import { isLive, newsBetween, type News, type OwnGame } from './ownGames';
  import { callTo } from './standing';
  import { gameAt, goesByItself, isHome, wantedAt } from './summons';
  import { turnsOf } from './turns.svelte';

  /** `hushed` is a game that another note speaks of. */
  const { app, hushed }: { app: App; hushed: string | null } = $props();
  const turns = untrack(() => turnsOf(app));
  const { games } = $derived(turns);

  /** The challenges that have come while this page was open, and that the player has not seen. */
  let challenges = $state.raw<string[]>([]);
  let dismissed = $state.raw<string[]>([]);
  let focused = $state(document.hasFocus());
  /** A game that has begun, and the screen that it found open. A hidden page goes there only once it is shown. */
  let begun: { id: string; route: Route } | null = null;

  function goIfIdle() {
    if (document.hidden || !begun) return;
    const { id, route } = begun;
    begun = null;
    const game = games.find((one) => one.id === id);
    if (game && route === router.route && goesByItself(route, game, games)) router.go(onlineLink(id));
  }

  function hear({ kind, game }: News) {
    const { route } = router;
    if (kind === 'answer') challenges = [...challenges, game.id];
    if (game.id !== gameAt(route) && !document.hidden) playSound(kind === 'move' ? 'yourTurn' : 'notice');
    if (wishIn(app).value && game.summary) void notify(game.id, callTo(game), describePace(game.summary));
    if (kind === 'begun' && isLive(game)) begun = { id: game.id, route };
    goIfIdle();
  }

  $effect(() => {
    const unseen = challenges.filter((id) => !isHome(router.route) && id !== gameAt(router.route));
    if (unseen.length < challenges.length) challenges = unseen;
  });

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
<svelte:document onvisibilitychange={goIfIdle} />

{#if wanted}
  {const { id } = $derived(wanted)}
  <Note
    text={callTo(wanted)}
    link={{ href: onlineLink(id), label: t('lobby.call.go') }}
    ondismiss={() => (dismissed = [...dismissed, id])}
  />
{/if}
