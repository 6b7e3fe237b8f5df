<!-- What only the organiser can do. Results are corrected in the list of pairings. -->
<script lang="ts">
  import type { Core } from '../../../../core/core';
  import { t } from '../../../../lib/messages/messages.svelte';
  import Icon from '../../../../lib/widgets/Icon.svelte';
  import type { TournamentState } from '../../net/protocol';
  import type { Feed } from '../feed.svelte';
  import { gameSeconds, hasRoundsLeft, roughly, takesEntries } from '../words';
  import Confirmation from './Confirmation.svelte';
  import Entrants from './Entrants.svelte';

  const { core, feed, tournament }: { core: Core; feed: Feed; tournament: TournamentState } = $props();

  const { round, rounds, rules, clock, standings } = $derived(tournament);
  const begun = $derived(round > 0);
  const enough = $derived(standings.filter(({ withdrawn }) => !withdrawn).length >= 2);
  let open = $state<'entrants' | 'end' | null>(null);
  const close = () => (open = null);
</script>

<section class="controls panel surface">
  <h2>{t('tournament.controls')}</h2>
  {#if !begun}
    <p class="soft">
      {enough
        ? t('tournament.length.all', { rounds, time: roughly(rounds * gameSeconds(core, rules, clock)) })
        : t('tournament.start.few')}
    </p>
  {:else if tournament.closing}
    <p class="soft">{t('tournament.closing')}</p>
  {:else if hasRoundsLeft(tournament) && feed.nextRoundAt === null}
    <p class="soft">{t('tournament.start.byItself')}</p>
  {/if}
  {#if !begun || feed.nextRoundAt !== null}
    <button class="button primary" disabled={!enough} onclick={() => feed.startRound(round + 1)}>
      <Icon name="play" />{t('tournament.start', { round: round + 1 })}
    </button>
  {/if}
  {#if takesEntries(tournament)}<div class="choices">
      <button class="button" onclick={() => (open = 'entrants')}>{t('tournament.entrants')}</button>

      <button class="button" onclick={() => (open = 'end')}>{t('tournament.end', { begun })}</button>
    </div>{/if}
</section>

{#if open === 'entrants'}
  <Entrants {feed} {tournament} onclose={close} />
{:else if open === 'end'}
  <Confirmation
    title={t('tournament.end.title', { begun })}
    text={t('tournament.end.text', { begun })}
    action={t('tournament.end', { begun })}
    onconfirm={() => feed.change({ type: 'tournament-end' })}
    onclose={close}
  />
{/if}
