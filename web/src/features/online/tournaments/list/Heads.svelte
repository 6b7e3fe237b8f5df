<script lang="ts">
  import { t } from '../../../../lib/messages/messages.svelte';
  import Icon from '../../../../lib/widgets/Icon.svelte';
  import { tournamentLink } from '../../../../model/links/club';
  import type { TournamentHead } from '../../net/protocol';
  import { dayOf } from '../../players/words';
  import { stageOf, termsOf } from '../words';

  const { heads }: { heads: TournamentHead[] } = $props();
</script>

<ul class="heads">
  {#each heads as head (head.id)}
    <li>
      <a class="surface" href={tournamentLink(head.id)}>
        <span class="words">
          <strong><bdi>{head.name}</bdi></strong>
          <span>
            <span class={head.status}>{stageOf(head)}</span>
            <span class="soft">· {t('tournament.players', { count: head.entrants })} · {dayOf(head.created)}</span>
          </span>
          <span class="soft">{termsOf(head)}</span>
        </span>
        <Icon name="next" />
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: flex;
    gap: 12px;
    align-items: center;
    padding: 10px 10px 10px 14px;
    color: var(--text);
    font-size: 1rem;
    line-height: 1.2;
    text-decoration: none;
  }
  @media (hover: hover) {
    a:hover {
      border-color: var(--gold-deep);
    }
  }
  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 1.15rem;
  }
  .open,
  .playing {
    color: var(--good);
    font-weight: 700;
  }
</style>
