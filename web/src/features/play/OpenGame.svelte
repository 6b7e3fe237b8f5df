<!-- One of My games, being played. When two tabs have it open, the one that moves keeps it and the other stands back. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { GameController } from './controller.svelte';
  import type { Game } from './game.svelte';
  import GameScreen from './GameScreen.svelte';
  import { replay } from '../../model/games/savedGame';
  import { detailsOf } from '../../model/games/details';
  import { ratedResultOf } from '../../model/ratings/matches';
  import { reviewLink } from '../../model/links/review';
  import { playSound } from '../../lib/sound/sounds';
  import Summary from './Summary.svelte';
  import Message from '../../lib/widgets/Message.svelte';
  import { linkTo, router } from '../../lib/router/router.svelte';
  import type { ScreenProps } from '../../model/app.svelte';

  const props: ScreenProps = $props();
  const { app, parameters } = untrack(() => ({ ...props }));
  const { library } = app;

  const linked = Number(parameters.get('id') || NaN);
  const opened = library.get(linked)?.game;
  const fault = opened && replay(app.core, opened).error;
  const controller = opened && !fault && !opened.online ? new GameController(app, opened, record) : null;
  const entry = $derived(library.get(controller?.game.saved.id ?? linked));
  const kept = $derived(entry?.game);
  const review = $derived(entry ? reviewLink(entry.game, detailsOf(entry)) : '#games');

  /** What this tab last gave to My games. */
  let given = opened;

  function keep({ saved, match }: Game) {
    library.record((given = saved), match);
    const rated = library.get(saved.id)?.game === saved && ratedResultOf(saved, match.result);
    if (rated) app.rating.add(rated);
  }

  // The clock also stops when this tab stands back, and must not then write over the other tab's moves.
  if (controller)
    controller.game.onnote = () => given && library.get(given.id)?.game === given && keep(controller.game);

  /** The id in the address. A second try has one of its own. */
  let noted = linked;

  function record(game: Game) {
    keep(game);
    const { phase, result } = game.match;
    const { id, computer } = game.saved;
    if (id !== noted) router.note(linkTo('game', { id: (noted = id) }));
    if (phase !== 'playing') playSound(computer && result?.winner && result.winner !== computer ? 'success' : 'end');
  }
</script>

{#if opened?.online && !fault}
  <Message title={t('play.online')} text={t('play.onlineText')}>
    <a class="button primary" href={review}>{t('games.review')}</a>
  </Message>
{:else if !controller}
  <Message
    title={t(fault ? 'play.damaged' : 'play.missing')}
    text={fault ? t('play.damagedText', { fault }) : t('play.missingText')}
  >
    <a class="button primary" href="#games">{t('games.title')}</a>
  </Message>
{:else if kept === controller.game.saved}
  <GameScreen {controller}>
    {#snippet summary(onclose)}
      <Summary {app} game={controller.game} {review} {onclose} />
    {/snippet}
  </GameScreen>
{:else if kept}
  <Message title={t('play.elsewhere')} text={t('play.elsewhereText')}>
    <button class="button primary" onclick={() => router.follow()}>{t('play.playHere')}</button>
  </Message>
{:else}
  <Message title={t('play.deleted')} text={t('play.deletedText')}>
    <button class="button primary" onclick={() => keep(controller.game)}>{t('play.keep')}</button>
  </Message>
{/if}
