<script lang="ts">
  import { untrack } from 'svelte';
  import { capitalised, t } from '../../lib/messages/messages.svelte';
  import { linkTo } from '../../lib/router/router.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { TO_MENU, toOpener } from '../../lib/router/wayBack';
  import Icon from '../../lib/widgets/Icon.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import Chooser from './Chooser.svelte';
  import RecordList, { pageOf } from './RecordList.svelte';
  import RecordView from './RecordView.svelte';
  import { saveSgf } from '../../model/records/saving';

  const { app, parameters }: ScreenProps = $props();
  const { core, openFile, sources } = $derived(app);
  untrack(() => openFile.restore());
  const { file } = $derived(openFile);

  const number = $derived(file?.matches.length === 1 ? 1 : Number(parameters.get('game')));
  const chosen = $derived(file?.matches[number - 1]);
  const amongMany = $derived(chosen !== undefined && file?.matches.length !== 1);

  const opener = toOpener();
  const back = $derived.by(() => {
    if (amongMany) return { label: t('record.allGames'), href: linkTo('open', { page: pageOf(number) }) };
    return opener.href === '#games' ? opener : TO_MENU;
  });
</script>

<Page title={t(file ? 'record.title' : 'record.openTitle')} {back}>
  <div class="parts">
    <Chooser {app} />
    {#if file}
      {const { name, matches, warnings } = $derived(file)}
      <div class="file">
        <p>
          <strong>{name ?? t('record.pasted')}</strong>
          <span class="soft">
            {amongMany
              ? t('record.gameOf', { number, count: matches.length })
              : t('record.games', { count: matches.length })}
          </span>
        </p>
        <button class="button" onclick={() => saveSgf(matches, name?.replace(/\.[^.]*$/, '') || 'cathedral-record')}>
          <Icon name="download" />{t(matches.length > 1 ? 'record.saveAll' : 'record.save')}
        </button>
      </div>
      {#if warnings.length > 0}
        <ul class="warnings surface" aria-label={t('record.warnings')}>
          {#each warnings as warning, index (index)}<li>{capitalised(warning)}.</li>{/each}
        </ul>
      {/if}
      {#if chosen}
        {#key chosen}<RecordView {core} {sources} sgf={chosen} {number} {parameters} />{/key}
      {:else}
        <RecordList {core} {sources} {matches} page={Number(parameters.get('page'))} />
      {/if}
    {/if}
  </div>
</Page>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .file {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    padding-left: 4px;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .warnings {
    margin: 0;
    padding: 12px 16px;
    border-color: var(--gold);
    list-style: none;
    overflow-wrap: anywhere;
  }
  strong {
    display: block;
  }
  .button {
    flex: none;
  }
</style>
