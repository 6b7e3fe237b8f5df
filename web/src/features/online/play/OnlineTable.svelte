<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Outcome } from '../../../core/types';
  import { t } from '../../../lib/messages/messages.svelte';
  import type { App } from '../../../model/app.svelte';
  import { router } from '../../../lib/router/router.svelte';
  import { earlierPoints } from '../../../table/match/matchView';
  import MoveList from '../../../table/match/MoveList.svelte';
  import { skipNotice } from '../../../table/match/narration';
  import ResignDialog from '../../../table/match/ResignDialog.svelte';
  import type { Binding } from '../../../table/input/keyboard';
  import { onlineLink } from '../../../model/links/online';
  import { playSound } from '../../../lib/sound/sounds';
  import Dialog from '../../../lib/widgets/Dialog.svelte';
  import { buildAction, turnAction, type Action } from '../../../table/actions';
  import { Controller } from '../../../table/controller.svelte';
  import MoreDialog from '../../../table/dialogs/MoreDialog.svelte';
  import Status from '../../../table/Status.svelte';
  import TableScreen from '../../../table/TableScreen.svelte';
  import LinkDialog from '../invite/LinkDialog.svelte';
  import { phraseInWords } from '../net/phrases';
  import TermsList from '../invite/TermsList.svelte';
  import type { Info, Terms } from '../net/protocol';
  import { handicapsFor } from '../words';
  import { Announcements } from './announcements.svelte';
  import ClockNote from './ClockNote.svelte';
  import { adviceOf, cueOf, headingOf, headlineOf, subtitleOf, titleOf } from './narration';
  import NextRound from './NextRound.svelte';
  import Offer from './Offer.svelte';
  import { OnlineGame } from './onlineGame.svelte';
  import { onwardFrom, wayBackFrom } from './onward';
  import PlayerBadge from './PlayerBadge.svelte';
  import Players from './Players.svelte';
  import ResultDialog from './ResultDialog.svelte';
  import type { News, Session } from './session.svelte';
  import TrialTable from './TrialTable.svelte';

  const props: { app: App; info: Info; session: Session; terms: Terms } = $props();
  const { app, info, session, terms } = untrack(() => ({ ...props }));

  /** Time to see the last building land before the result covers it. */
  const RESULT_DELAY_MS = 1000;
  /** A watcher who does nothing is taken on to the next round. */
  const WATCHER_LINGERS_MS = 15_000;

  const game = new OnlineGame(app.core, session, terms);
  const controller = new Controller(game);
  const announcements = new Announcements(game, info.phrases);
  const { you } = game;
  const { story } = $derived(session);

  let dialog = $state<'result' | 'more' | 'say' | 'resign' | 'watch' | 'seat' | 'terms' | 'players' | null>(null);
  const onclose = () => (dialog = null);
  const opens = (name: typeof dialog) => () => (dialog = name);

  let trying = $state(false);

  /** On the player's own turn, the move that they began with is then in their hand. */
  function stopTrying(first?: Outcome) {
    trying = false;
    if (first && game.canPlace) controller.hold(first.built);
  }

  function hear(news: News) {
    announcements.hear(news);
    if (news.kind === 'rematch' && you) router.go(onlineLink(news.next));
    if (news.kind === 'move' && news.by !== you && session.yourTurn) playSound('yourTurn');
    // The building is back in the hand, ready for another try.
    const refused = news.kind === 'refused' && game.canPlace && game.preview(news.move).value;
    if (refused) controller.hold(refused.built);
  }

  onMount(() =>
    session.onChange((news) => {
      game.follow();
      news.forEach(hear);
    }),
  );

  const pause = $derived(story.ending?.reason ?? (game.lingering ? 'round' : null));
  $effect(() => {
    if (!pause) return;
    trying = false;
    const timers = [setTimeout(opens('result'), pause === 'score' || pause === 'round' ? RESULT_DELAY_MS : 0)];
    if (pause === 'round' && !you) timers.push(setTimeout(() => game.goOn(), WATCHER_LINGERS_MS));
    return () => {
      timers.forEach(clearTimeout);
      if (dialog === 'result') dialog = null;
    };
  });

  function askTakeback() {
    if (game.canAskTakeback) void session.ask({ type: 'offer', what: 'takeback' });
  }

  const bindings: Binding[] = $derived(
    you && game.hasTakebacks ? [{ keys: ['u'], label: 'U', does: t('online.askTakeback'), run: askTakeback }] : [],
  );

  const hasPlayers = $derived(story.players.dark !== null || story.players.light !== null);
  const onward = $derived(onwardFrom(game, app.library));
  const invite: Action = $derived({ label: t('online.watchers'), icon: 'eye', run: opens('watch') });
  const tryMoves: Action = $derived({
    label: t('online.action.tryMoves'),
    icon: 'search',
    enabled: game.canTryMoves,
    run: () => (trying = true),
  });
  const offerDraw: Action = $derived({
    label: t('online.offerDraw'),
    icon: 'equal',
    enabled: game.canOfferDraw,
    run: () => session.ask({ type: 'offer', what: 'draw' }),
  });

  const actions = $derived.by((): Action[] => {
    const after: Action[] = pause ? [{ label: t('common.result'), icon: 'list', run: opens('result') }, ...onward] : [];
    const about: Action = { label: t('online.players'), icon: 'people', run: opens('players') };
    if (!you) return [{ ...invite, label: t('common.share') }, ...(hasPlayers && !pause ? [about] : []), ...after];
    const more: Action = { label: t('common.more'), icon: 'more', run: opens('more') };
    const say: Action = { label: t('online.action.say'), icon: 'say', run: opens('say') };
    if (pause) return [more, say, ...after];
    const takeback: Action = {
      label: t('common.undo'),
      icon: 'undo',
      enabled: game.canAskTakeback,
      run: askTakeback,
    };
    return [
      more,
      say,
      ...(game.hasTakebacks ? [{ ...takeback, thenBoard: true }] : []),
      // While the player waits there is nothing to turn.
      game.canTryMoves && !game.person ? tryMoves : turnAction(controller),
      buildAction(controller),
    ];
  });

  const cancellable = $derived(game.isUnplayed && !terms.tournament);
  const choices: Action[] = $derived([
    { label: t('online.terms'), icon: 'book', run: opens('terms') },
    invite,
    { label: t('online.moveSeat'), icon: 'phone', enabled: !!you && !story.players[you], run: opens('seat') },
    tryMoves,
    {
      label: t('online.giveTime'),
      icon: 'clock',
      enabled: game.canGiveTime,
      run: () => session.ask({ type: 'give-time' }),
    },
    offerDraw,
    { label: t('online.cancel'), icon: 'close', enabled: cancellable, run: () => session.ask({ type: 'cancel' }) },
    { label: t('common.resign'), icon: 'resign', enabled: !story.ending && !cancellable, run: opens('resign') },
  ]);
  const phrases = $derived(
    Object.keys(info.phrases).map((phrase): Action => ({
      label: phraseInWords(info.phrases, phrase),
      icon: 'say',
      run: () => session.ask({ type: 'say', phrase }),
    })),
  );
</script>

{#if trying}
  <TrialTable {game} onleave={stopTrying} />
{:else}
  <TableScreen
    {controller}
    title={titleOf(game)}
    subtitle={subtitleOf(game)}
    cue={cueOf(game)}
    back={wayBackFrom(terms)}
    home={you}
    coaching={story.ending !== null}
    skipNotice={(skipped) => skipNotice(game, skipped)}
    player={(colour) => ({ ...headingOf(game, colour), earlier: earlierPoints(game.match, colour) })}
    {actions}
    {bindings}
  >
    {#snippet badge(colour)}<PlayerBadge {game} {colour} said={announcements.lines[colour]} />{/snippet}
    {#snippet urgent({ focusBoard })}<Offer {session} onanswered={focusBoard} />{/snippet}
    {#snippet words()}
      <div class="notes">
        {#if game.lingering}<NextRound {game} />{/if}
        {#if !game.lingering || !session.live || !session.clocks?.running}<ClockNote {game} />{/if}
        <div class="news" aria-live="polite">
          {#key announcements.lines.latest}{#if announcements.lines.latest}<p>
                {announcements.lines.latest.text}
              </p>{/if}{/key}
        </div>
        <Status
          headline={headlineOf(game)}
          crest={session.pending ? you : game.mover}
          advice={adviceOf(controller, !app.seats.unsavedMoves.has(session.id))}
          complaint={controller.complaint}
          label={t('play.moves')}
        >
          {#if game.isUnplayed}
            {#each handicapsFor(app.core, terms.rules, you) as handicap (handicap)}<p class="handicap">
                {handicap}
              </p>{/each}
          {/if}
          <MoveList {game} />
        </Status>
      </div>
    {/snippet}
  </TableScreen>
{/if}

{#if dialog === 'result'}
  <ResultDialog {game} {announcements} {onward} {onclose} />
{:else if dialog === 'more'}
  <MoreDialog title={t('online.thisGame')} {choices} {onclose} />
{:else if dialog === 'say'}
  <MoreDialog title={t('online.action.say')} choices={phrases} {onclose} />
{:else if dialog === 'resign'}
  <ResignDialog onresign={() => void session.ask({ type: 'resign' })} {onclose} />
{:else if dialog === 'terms' && you}
  <Dialog title={t('online.terms')} {onclose}>
    <Players {session} />
    <TermsList core={app.core} {terms} colour={you} />
    {#snippet actions()}<button class="button primary" onclick={onclose}>{t('common.done')}</button>{/snippet}
  </Dialog>
{:else if dialog === 'players'}
  <Dialog title={t('online.players')} {onclose}>
    <Players {session} />
    {#snippet actions()}<button class="button primary" onclick={onclose}>{t('common.done')}</button>{/snippet}
  </Dialog>
{:else if dialog === 'watch'}
  <LinkDialog {info} game={session.id} {onclose} />
{:else if dialog === 'seat' && session.secret}
  <LinkDialog {info} game={session.id} secret={session.secret} {onclose} />
{/if}

<style>
  .notes {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow-wrap: anywhere;
  }
  .notes > :global(.status) {
    flex: 1;
    min-height: 0;
  }
  .handicap {
    padding-bottom: 2px;
    color: var(--gold);
    font-size: 0.95rem;
    line-height: 1.15;
  }
  .news p {
    padding: 0 4px 2px;
    color: var(--mark-hint);
    font-size: 0.95rem;
    font-weight: 700;
    line-height: 1.15;
    animation: appear 0.2s;
  }
  /* Among the words it would shrink the city for a few seconds, perhaps under a finger. */
  @media (orientation: portrait) {
    .news {
      position: fixed;
      inset: 72px 8px auto;
      z-index: 1;
      display: grid;
      justify-content: center;
      pointer-events: none;
    }
    .news p {
      padding: 3px 12px;
      border: 1px solid var(--border);
      border-radius: 1em;
      background: var(--panel);
    }
  }
</style>
