<!-- A tournament for its players, its organiser and anybody who watches. -->
<script lang="ts">
  import type { Core } from '../../../../core/core';
  import { t } from '../../../../lib/messages/messages.svelte';
  import Dialog from '../../../../lib/widgets/Dialog.svelte';
  import Icon from '../../../../lib/widgets/Icon.svelte';
  import Notices from '../../../../lib/widgets/Notices.svelte';
  import Page from '../../../../lib/widgets/Page.svelte';
  import { projectorLink, tournamentLink } from '../../../../model/links/club';
  import { onlineLink } from '../../../../model/links/online';
  import LinkCard from '../../invite/LinkCard.svelte';
  import { identity } from '../../net/identity.svelte';
  import type { Info, TournamentState } from '../../net/protocol';
  import RecoveryNote from '../../players/RecoveryNote.svelte';
  import { shownName } from '../../words';
  import BoardCard from '../BoardCard.svelte';
  import type { Feed } from '../feed.svelte';
  import NextRound from '../NextRound.svelte';
  import Podium from '../Podium.svelte';
  import { stageOf, takesEntries, termsOf, toTournaments } from '../words';
  import Controls from './Controls.svelte';
  import OwnPart from './OwnPart.svelte';
  import Rounds from './Rounds.svelte';
  import Standings from './Standings.svelte';

  const { core, info, feed, tournament }: { core: Core; info: Info; feed: Feed; tournament: TournamentState } =
    $props();

  const { id, status, round, standings } = $derived(tournament);
  const organising = $derived(identity.player?.id === tournament.organiser.id);
  const controls = $derived(organising && (takesEntries(tournament) || tournament.closing));
  const running = $derived(status === 'open' || status === 'playing');
  const own = $derived(standings.find(({ player }) => player.id === identity.player?.id));
  const going = $derived(tournament.pairings.filter(({ game, result }) => game && result === null));
  /** The organiser has the code on the page, for as long as it is the main thing. */
  const showsCode = $derived(organising && status === 'open');
  let inviting = $state(false);
</script>

{#snippet invitation()}
  <p class="soft">{t('tournament.invite.text')}</p>
  <LinkCard {info} link={tournamentLink(id)} />
{/snippet}

<div class="event">
  <Page title={tournament.name} back={toTournaments()}>
    <div class="facts">
      <p class="stage" role="status">
        {#if feed.nextRoundAt === null}{stageOf(tournament)}{:else}<NextRound
            round={round + 1}
            at={feed.nextRoundAt}
          />{/if}
      </p>
      <p class="soft">
        {termsOf(tournament)}
      </p>
      <p class="soft">{t('tournament.organiser', { name: shownName(tournament.organiser.name) })}</p>
    </div>
    <div class="columns">
      <div class="column">
        {#if status === 'cancelled'}
          <p class="panel surface">{t('tournament.cancelled')}</p>
        {:else if status === 'over'}
          <div class="panel surface">
            <Podium {standings} />
            {#if own}
              <p class="place">
                {t('tournament.own.place', { rank: own.rank, count: standings.length, points: own.points })}
              </p>
            {/if}
          </div>
        {:else}
          {#if controls && (status === 'open' || !own)}<Controls {core} {feed} {tournament} />{/if}
          <OwnPart {feed} {tournament} {organising} />
          {#if controls && status !== 'open' && own}<Controls {core} {feed} {tournament} />{/if}
        {/if}
        <RecoveryNote />
        <div class="choices links">
          {#if status !== 'cancelled'}
            <a class="button" href={projectorLink(id)} target="_blank">
              <Icon name="picture" />{t('tournament.projector')}
            </a>
          {/if}
          {#if running && !showsCode}
            <button class="button" onclick={() => (inviting = true)}>
              <Icon name="link" />{t('tournament.invite')}
            </button>
          {/if}
          {#if round > 0}
            <a class="button" href="api/tournaments/{id}/games.sgf" download>
              <Icon name="download" />{t('tournament.download.games')}
            </a>
            <a class="button" href="api/tournaments/{id}/standings.csv" download>
              <Icon name="download" />{t('tournament.download.standings')}
            </a>
          {/if}
        </div>
        {#if round > 0}<div class="pairings"><Rounds {feed} {tournament} {organising} /></div>{/if}
      </div>
      <div class="column">
        {#if showsCode}
          <section class="panel surface">
            <h2>{t('tournament.invite')}</h2>
            {@render invitation()}
          </section>
        {/if}
        {#if status !== 'cancelled'}<Standings {tournament} />{/if}
        {#if going.length > 0}
          <section class="watch">
            <h2>{t('tournament.board.live')}</h2>
            <div class="games">
              {#each going as pairing (pairing.game)}
                <a href={onlineLink(pairing.game ?? '')}>
                  <BoardCard {core} {tournament} {pairing} live={feed.boards.get(pairing.game ?? '')} />
                </a>
              {/each}
            </div>
          </section>
        {/if}
      </div>
    </div>
  </Page>
</div>
<Notices notices={feed.trouble ? [feed.trouble] : []} ondismiss={() => (feed.trouble = null)} />

{#if inviting}
  <Dialog title={t('tournament.invite')} onclose={() => (inviting = false)}>
    {@render invitation()}
    {#snippet actions()}
      <button class="button primary" onclick={() => (inviting = false)}>{t('common.done')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .event :global(:is(h1, h2)),
  .facts {
    overflow-wrap: anywhere;
  }
  .facts {
    margin: -6px 0 16px;
    text-align: center;
    text-wrap: balance;
  }
  .stage {
    font-size: 1.25rem;
    font-weight: 700;
  }
  .columns,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px 28px;
    align-items: start;
  }
  .columns {
    grid-template-columns: 24rem minmax(0, 1fr);
  }
  .columns :global(section h2) {
    margin-bottom: 8px;
    font-size: 1.15rem;
  }
  .columns :global(.panel) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: clamp(12px, 3vw, 18px);
    line-height: 1.2;
  }
  .columns :global(.panel h2) {
    margin: 0;
  }
  .columns :global(.choices) {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .columns :global(.choices > *) {
    flex: 1 1 auto;
  }
  .column :global(.recovery) {
    margin: 0;
  }
  .place {
    font-weight: 700;
    text-align: center;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 8px;
  }
  .games a {
    text-decoration: none;
  }
  @media (max-width: 52rem) {
    .columns {
      grid-template-columns: minmax(0, 32rem);
      justify-content: center;
    }
    .column {
      display: contents;
    }
    .pairings,
    .watch {
      order: 1;
    }
    .links {
      order: 2;
    }
  }
</style>
