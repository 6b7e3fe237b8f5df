<!-- The organiser takes players out, lets them back in, and adds bots. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../../../lib/messages/messages.svelte';
  import Dialog from '../../../../lib/widgets/Dialog.svelte';
  import { inOrder } from '../../home/bots';
  import { poolReply, type Player, type TournamentState } from '../../net/protocol';
  import PlayerName from '../../players/PlayerName.svelte';
  import { shownName } from '../../words';
  import type { Feed } from '../feed.svelte';

  const { feed, tournament, onclose }: { feed: Feed; tournament: TournamentState; onclose: () => void } = $props();

  let bots = $state.raw<Player[] | null>(null);
  const entered = $derived(tournament.standings.filter(({ withdrawn }) => !withdrawn).map(({ player }) => player));
  const isEntered = ({ id }: Player) => entered.some((player) => player.id === id);

  /** A row stays where it is, so that a second tap can't hit the next player. */
  let people = $state.raw<Player[]>([]);
  $effect.pre(() => {
    const isListed = ({ id }: Player) => [...people, ...(bots ?? [])].some((player) => player.id === id);
    const newcomers = bots ? [...entered, ...tournament.removed].filter((player) => !isListed(player)) : [];
    if (newcomers.length > 0) people = [...people, ...newcomers];
  });

  onMount(async () => {
    const { value, refusal } = await feed.connection.request({ type: 'pool' }, poolReply);
    feed.trouble = refusal ? t('tournament.failed', { cause: refusal.message }) : null;
    bots = inOrder(value?.bots ?? []);
  });
</script>

{#snippet row(player: Player)}
  {const name = $derived(shownName(player.name))}
  {const leaving = $derived(isEntered(player))}
  <li>
    <span class={{ soft: !leaving }}><PlayerName {player} linked={false} /></span>
    {#if leaving || player.bot || tournament.removed.some(({ id }) => id === player.id)}
      <button
        class="button"
        aria-label={t(leaving ? 'tournament.entrants.removeOne' : 'tournament.entrants.addOne', { name })}
        onclick={() => feed.change({ type: leaving ? 'tournament-withdraw' : 'tournament-join', player: player.id })}
      >
        {t(leaving ? 'tournament.entrants.remove' : 'tournament.entrants.add')}
      </button>
    {:else}
      <small class="soft">{t('tournament.standings.withdrawn')}</small>
    {/if}
  </li>
{/snippet}

<Dialog title={t('tournament.entrants')} {onclose}>
  {#if people.length > 0}<ul>
      {#each people as player (player.id)}{@render row(player)}{/each}
    </ul>{/if}
  <p class="soft">
    {t(!bots ? 'online.looking' : bots.length > 0 ? 'tournament.entrants.bots' : 'tournament.entrants.noBots')}
  </p>
  {#if bots?.length}<ul>
      {#each bots as player (player.id)}{@render row(player)}{/each}
    </ul>{/if}
  {#snippet actions()}
    {#if feed.trouble}<p role="alert">{feed.trouble}</p>{/if}
    <button class="button primary" onclick={onclose}>{t('common.done')}</button>
  {/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
  }
  span {
    min-width: 0;
  }
  li .button {
    flex: none;
  }
  p {
    font-size: 1rem;
    line-height: 1.2;
  }
  [role='alert'] {
    width: 100%;
    color: var(--bad);
  }
</style>
