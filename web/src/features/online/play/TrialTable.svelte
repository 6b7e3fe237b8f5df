<!-- Trying moves for both sides from the game's position. Nothing is sent, and the engine says nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Outcome } from '../../../core/types';
  import { t } from '../../../lib/messages/messages.svelte';
  import { onlineLink } from '../../../model/links/online';
  import { buildAction, turnAction, type Action } from '../../../table/actions';
  import { handAdvice } from '../../../table/advice';
  import { Controller } from '../../../table/controller.svelte';
  import type { Binding } from '../../../table/input/keyboard';
  import { earlierPoints } from '../../../table/match/matchView';
  import { Sandbox } from '../../../table/sandbox.svelte';
  import Status from '../../../table/Status.svelte';
  import TableScreen from '../../../table/TableScreen.svelte';
  import { cueOf, headingOf } from './narration';
  import Offer from './Offer.svelte';
  import type { OnlineGame } from './onlineGame.svelte';
  import PlayerBadge from './PlayerBadge.svelte';

  interface Props {
    game: OnlineGame;
    /** `first` is the first move that was tried, unless the game has gone on meanwhile. */
    onleave: (first?: Outcome) => void;
  }

  const { game, onleave }: Props = $props();

  const { core, match, session } = untrack(() => ({ core: game.core, match: game.match, session: game.session }));
  const sandbox = new Sandbox(core, match.position);
  const controller = new Controller(sandbox);

  /** The board is not swapped under the player's hand, or the next move that they tried would be played. */
  const isOvertaken = $derived(game.position.key.text !== match.position.key.text);
  const hasTried = $derived(sandbox.turns.length > 0 || sandbox.declaration !== null);

  const leave = () => onleave(isOvertaken ? undefined : sandbox.turns[0]);
  const undo = () => sandbox.undo();

  function onclick(event: MouseEvent) {
    event.preventDefault();
    leave();
  }

  const bindings: Binding[] = $derived([{ keys: ['u'], label: 'U', does: t('common.undo'), run: undo }]);
  const actions: Action[] = $derived([
    { label: t('study.toGame'), icon: 'back', run: leave },
    { label: t('common.undo'), icon: 'undo', enabled: hasTried, thenBoard: true, run: undo },
    turnAction(controller),
    { ...buildAction(controller), ...(!sandbox.declaration && { label: t('online.trial.try') }) },
  ]);
</script>

<div class="trial">
  <TableScreen
    {controller}
    title={t('online.trial')}
    subtitle={t('online.trial.engineOff')}
    cue={cueOf(game)}
    back={{ label: t('online.trial.leave'), href: onlineLink(session.id), onclick }}
    near={game.you ?? undefined}
    coaching={false}
    player={(colour) => ({ ...headingOf(game, colour), earlier: earlierPoints(match, colour) })}
    {actions}
    {bindings}
  >
    {#snippet badge(colour)}<PlayerBadge {game} {colour} said={null} />{/snippet}
    {#snippet urgent({ focusBoard })}
      <Offer {session} onanswered={focusBoard} />
      <div aria-live="polite">
        {#if isOvertaken}
          <div class="proposal">
            <p>{t('online.trial.overtaken', { yours: session.yourTurn })}</p>
            <button class="button primary" onclick={leave}>{t('online.trial.show')}</button>
          </div>
        {/if}
      </div>
    {/snippet}
    {#snippet words()}
      <Status
        headline={sandbox.mover ? t('online.trial.mover', { colour: sandbox.mover }) : t('online.trial.over')}
        crest={sandbox.mover}
        advice={handAdvice(controller) ?? { text: t('online.trial.advice') }}
        complaint={controller.complaint}
      />
    {/snippet}
  </TableScreen>
</div>

<style>
  /* It must not be taken for the game itself. */
  .trial :global(.supply) {
    border-style: dashed;
  }
  .trial :global(.supply.moving) {
    border-color: var(--mark-hint);
  }
  .trial :global(:is(h1, .status h2)) {
    color: var(--mark-hint);
  }
  .proposal {
    gap: 6px;
    padding: 4px 4px 4px 10px;
    background: var(--panel);
    font-size: 1rem;
  }
  p {
    flex: 1;
  }
</style>
