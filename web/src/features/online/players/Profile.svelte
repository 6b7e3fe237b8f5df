<!-- What anybody can see of a player: the rating and the finished games. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import Message from '../../../lib/widgets/Message.svelte';
  import { isolated } from '../../../lib/words';
  import { challengeLink, clubLink } from '../../../model/links/club';
  import ClubPage from '../ClubPage.svelte';
  import { connect } from '../net/connect';
  import { identity } from '../net/identity.svelte';
  import { Pages } from '../net/pages.svelte';
  import { gamesReply } from '../net/protocol';
  import { toOnline } from '../words';
  import GameRow from './GameRow.svelte';
  import More from './More.svelte';
  import { ProfileReading } from './profile.svelte';
  import RatingCard from './RatingCard.svelte';

  /** It must stay the same. */
  const { id }: { id: string } = $props();

  const connection = connect({ greeted: load });
  const reading = new ProfileReading();
  const games = Pages.of(
    (after) => connection.request({ type: 'games', player: id, after }, gamesReply),
    (reply) => reply.games,
  );

  function load() {
    void reading.load(connection, id);
    void games.reload();
  }

  const { value: profile, refusal } = $derived(reading);
  const own = $derived(identity.player?.id === id);
</script>

{#if refusal?.code === 'not-found'}
  <Message title={t('player.missing')} text={t('player.missing.text')}>
    <a class="button primary" href="#online">{t('online.title')}</a>
  </Message>
{:else}
  <ClubPage
    title={profile ? isolated(profile.player.name) : t('player.profile')}
    tab={own ? 'me' : undefined}
    back={toOnline()}
    {connection}
  >
    {#if profile}
      <div class="columns">
        <RatingCard {profile}>
          {#if own}
            <a class="button" href={clubLink('me')}>{t('player.toOwnPage')}</a>
          {:else}
            <a class="button primary" href={challengeLink(id)}>{t('player.challenge')}</a>
          {/if}
        </RatingCard>
        <section class="games" aria-label={t('games.list')}>
          <h2>{t('games.list')}</h2>
          <ul>
            {#each games.items ?? [] as game (game.id)}<li><GameRow {game} player={id} /></li>{/each}
          </ul>
          <More pages={games} empty={t('player.games.none', { own })} />
        </section>
      </div>
    {:else if refusal}
      <p class="note" role="alert">{t('player.failed', { cause: refusal.message })}</p>
      <p class="note"><button class="button" onclick={load}>{t('common.tryAgain')}</button></p>
    {:else}
      <p class="note soft" role="status">{t('online.looking')}</p>
    {/if}
  </ClubPage>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: 26rem minmax(0, 1fr);
    gap: 20px 28px;
    align-items: start;
  }
  @media (max-width: 52rem) {
    .columns {
      grid-template-columns: minmax(0, 32rem);
      justify-content: center;
    }
  }
  h2 {
    margin-bottom: 8px;
    font-size: 1.15rem;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .note {
    padding: 10px;
    text-align: center;
  }
</style>
