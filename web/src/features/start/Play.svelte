<!-- One click starts a match, or goes on with the latest. -->
<script lang="ts">
  import type { App } from '../../model/app.svelte';
  import { linkTo } from '../../lib/router/router.svelte';
  import { levelInWords, opponentIn } from '../../model/games/words';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import Options from './Options.svelte';
  import { describeRules } from '../../model/ruleWords';

  const { app }: { app: App } = $props();
  const { core, settings, library } = $derived(app);
  const latest = $derived(library.listed[0]);
  const unfinished = $derived(latest?.status === 'unfinished' ? latest.game : null);
  let choosing = $state(false);

  const chosen = $derived.by(() => {
    const { colour, rules } = settings;
    const side = colour === 'random' ? t('start.eitherColour') : t('common.colour', { colour });
    return [levelInWords(core, app.level), side, describeRules(rules).replace(' ', '\u00a0')].join(' · ');
  });
</script>

<div class="play">
  {#if unfinished}
    <a class="button primary large" href={linkTo('game', { id: unfinished.id })}>
      {t('start.continue')} <small>{opponentIn(core, unfinished)}</small>
    </a>
  {/if}
  <button class={['button', { 'primary large': !unfinished }]} onclick={() => app.startGame()}>
    {t(unfinished ? 'start.another' : 'start.computer')}
  </button>
  <div class="chosen">
    <p class="soft">{chosen}</p>
    <button class="button quiet" onclick={() => (choosing = true)}>{t('start.options')}</button>
  </div>
</div>

{#if choosing}
  <Dialog title={t('start.newMatch')} onclose={() => (choosing = false)}>
    <Options {app} />
    {#snippet actions()}
      <button class="button" onclick={() => (choosing = false)}>{t('common.done')}</button>
      <button class="button primary" onclick={() => app.startGame()}>{t('common.play')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .play {
    display: grid;
    gap: 8px;
  }
  .large {
    flex-direction: column;
    gap: 0;
    min-height: 58px;
    font: 700 min(1.25rem, 5.6vw)/1.1 var(--font-title);
  }
  small {
    font: 400 0.95rem/1.1 var(--font-text);
    font-variant-numeric: lining-nums;
  }
  .chosen {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: -6px;
    padding-left: 6px;
    font-size: min(1rem, 4.4vw);
    line-height: 1.1;
  }
  .chosen .quiet {
    flex: none;
    padding: 0 6px 0 12px;
    color: var(--gold);
    text-decoration: underline;
    text-underline-offset: 3px;
  }
</style>
