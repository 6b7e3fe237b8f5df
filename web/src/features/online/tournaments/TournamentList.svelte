<!-- The reader's tournaments and the public ones, and the making of a new one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import type { App } from '../../../model/app.svelte';
  import ClubPage from '../ClubPage.svelte';
  import { connect } from '../net/connect';
  import { identity } from '../net/identity.svelte';
  import { Pages } from '../net/pages.svelte';
  import { tournamentsReply, type Info } from '../net/protocol';
  import { addressesForOthers } from '../net/server';
  import OpeningAdvice from '../OpeningAdvice.svelte';
  import More from '../players/More.svelte';
  import NameGate from '../players/NameGate.svelte';
  import Heads from './list/Heads.svelte';
  import NewTournament from './list/NewTournament.svelte';

  const { app, info }: { app: App; info: Info } = $props();

  /** The server sends no news of these lists. */
  const REFRESH_MS = 15_000;

  const connection = connect({ greeted: reload });
  const pagesOf = (mine: boolean) =>
    Pages.of(
      (after) => connection.request({ type: 'tournaments', mine, after }, tournamentsReply),
      ({ tournaments }) => tournaments,
    );
  const [own, listed] = [pagesOf(true), pagesOf(false)];
  const hasOwn = $derived(identity.player !== null && !!(own.items?.length || own.trouble));

  function reload() {
    void listed.reload();
    if (identity.player) void own.reload();
  }

  onMount(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<ClubPage title={t('tournament.title')} tab="tournaments" {connection}>
  <div class="columns">
    <div class="lists">
      {#if hasOwn}
        <section>
          <h2>{t('tournament.list.own')}</h2>
          <Heads heads={own.items ?? []} />
          <More pages={own} empty="" />
        </section>
      {/if}
      <section>
        <h2>{t('tournament.list.listed')}</h2>
        <Heads heads={listed.items ?? []} />
        <More pages={listed} empty={t('tournament.list.none')} />
      </section>
    </div>
    <section class="new">
      <h2>{t('tournament.new')}</h2>
      <div class="surface">
        <NameGate why={t('tournament.new.gate')}><NewTournament core={app.core} {connection} /></NameGate>
        {#if addressesForOthers(info, location.href).length === 0}
          <details class="soft">
            <summary>{t('online.local.server')}</summary>
            <OpeningAdvice {info} />
          </details>
        {/if}
      </div>
    </section>
  </div>
</ClubPage>

<style>
  .columns,
  .lists {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px 28px;
    align-items: start;
  }
  .columns {
    grid-template-columns: minmax(0, 1fr) 26rem;
  }
  h2 {
    margin-bottom: 8px;
    font-size: 1.15rem;
  }
  .surface {
    padding: clamp(12px, 3vw, 18px);
  }
  summary {
    font-size: 1rem;
    line-height: 1.15;
    cursor: pointer;
  }
  @media (max-width: 52rem) {
    .columns {
      grid-template-columns: minmax(0, 32rem);
      justify-content: center;
    }
  }
</style>
