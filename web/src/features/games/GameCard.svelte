<script lang="ts">
  import { linkTo } from '../../lib/router/router.svelte';
  import type { Core } from '../../core/core';
  import { ownColour, replay } from '../../model/games/savedGame';
  import { briefClock } from '../../model/clock';
  import { saveMatch } from '../../model/records/saving';
  import { reviewLink } from '../../model/links/review';
  import { onlineLink } from '../../model/links/online';
  import { describeRules } from '../../model/ruleWords';
  import Crest from '../../board/Crest.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import { capitalised, t } from '../../lib/messages/messages.svelte';
  import { detailsOf } from '../../model/games/details';
  import type { Entry } from '../../model/games/entry';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import { dateOf, opponentIn, stateOf } from '../../model/games/words';

  interface Props {
    core: Core;
    entry: Entry;
    unsaved: boolean;
    ondelete: () => void;
  }

  const { core, entry, unsaved, ondelete }: Props = $props();
  const { game, playedAt } = $derived(entry);
  const { value: match, error } = $derived(replay(core, game));
  const finished = $derived(match?.phase === 'match-over');
  const own = $derived(ownColour(game));
  const href = $derived(game.online ? onlineLink(game.online.id) : linkTo('game', { id: game.id }));
  const details = $derived(detailsOf(entry));
  const id = $props.id();
</script>

<div class="picture"><MiniBoard position={match?.position} /></div>
<div class="words" {id}>
  <h3 class={{ won: own && match?.result?.winner === own }}>
    {match ? stateOf(match, own, game.names) : t('games.damaged')}
  </h3>
  <p>
    {opponentIn(core, game)}
    {#if own}<span class="side soft"><Crest colour={own} /> {t('games.side', { colour: own })}</span>{/if}
  </p>
  <p class="soft">
    {dateOf(playedAt)}
    {#if game.retryOf !== undefined}· {t('games.secondTry')}{/if}
    {#if game.start}· {t('games.setUp')}{:else if game.rules !== 'standard'}· {describeRules(game.rules)}{/if}
    {#if game.clock}· {briefClock(game.clock)}{/if}
  </p>
  {#if error}<p class="bad">{capitalised(error)}.</p>{/if}
  {#if unsaved}<p class="bad">{t('games.unsaved')}</p>{/if}
</div>
<div class="actions">
  {#if match}
    <a class={['button', { primary: !finished }]} {href} aria-describedby={id}>
      {t(finished ? 'games.open' : 'games.continue')}
    </a>
    {#if game.rounds.flat().length > 0}
      <a class="button" href={reviewLink(game, details)} aria-describedby={id}>{t('games.review')}</a>
    {/if}
    <button
      class="button quiet"
      aria-label={t('games.saveSgf')}
      title={t('games.saveSgf')}
      aria-describedby={id}
      onclick={() => saveMatch(core, game, details)}
    >
      <Icon name="download" />
    </button>
  {/if}
  <button
    class="button quiet"
    aria-label={t('games.delete')}
    title={t('games.delete')}
    aria-describedby={id}
    onclick={ondelete}
  >
    <Icon name="bin" />
  </button>
</div>

<style>
  .picture {
    align-self: center;
  }
  h3 {
    font-size: 1.15rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  p {
    font-size: 1rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .side {
    margin-left: 0.2em;
    white-space: nowrap;
  }
  .won {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  .actions {
    display: flex;
    grid-column: 1 / -1;
    gap: 6px;
    align-self: end;
  }
  a {
    flex: auto;
    padding: 0 0.3em;
    font-size: 1rem;
  }
  .quiet {
    margin-right: -6px;
    padding: 0;
  }
  .quiet:first-of-type {
    margin-left: auto;
  }
</style>
