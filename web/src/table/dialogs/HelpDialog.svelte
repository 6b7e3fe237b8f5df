<script lang="ts">
  import type { Core } from '../../core/core';
  import { t } from '../../lib/messages/messages.svelte';
  import Rich from '../../lib/messages/Rich.svelte';
  import type { Binding } from '../input/keyboard';
  import { changesFromStandard } from '../../model/ruleWords';
  import Dialog from '../../lib/widgets/Dialog.svelte';

  interface Props {
    core: Core;
    rules: string;
    /** The keys of the open screen. */
    bindings?: Binding[];
    onclose: () => void;
  }

  const { core, rules, bindings = [], onclose }: Props = $props();
  const changes = $derived(changesFromStandard(core, rules));
  const RULES = ['aim', 'start', 'claim', 'capture', 'end', 'match'] as const;
</script>

<Dialog title={t('help.title')} wide {onclose}>
  <div class="columns">
    <section>
      <h3>{t('help.standard')}</h3>
      <ol>
        {#each RULES as rule (rule)}<li><Rich key={`help.rule.${rule}`} /></li>{/each}
      </ol>
      {#if changes.length > 0}
        <h3>{t('help.differences')}</h3>
        <ul>
          {#each changes as change (change)}<li>{change}</li>{/each}
        </ul>
      {/if}
    </section>
    <section>
      <h3>{t('help.mouse')}</h3>
      <p>{t('help.byMouse')}</p>
      <h3>{t('help.touch')}</h3>
      <p>{t('help.byTouch')}</p>
      <h3>{t('table.why')}</h3>
      <p>{t('help.askWhy')}</p>
      {#if bindings.length > 0}<h3>{t('help.keyboard')}</h3>{/if}
      <dl>
        {#each bindings as { label, does } (does)}
          <dt>{label}</dt>
          <dd>{does}</dd>
        {/each}
      </dl>
    </section>
  </div>
  {#snippet actions()}
    <a class="button" href="#rules">{t('help.illustrated')}</a>
    <button class="button primary" onclick={onclose}>{t('common.done')}</button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0 32px;
  }
  h3 {
    margin: 10px 0 2px;
    color: var(--gold);
    font-size: 1.1rem;
  }
  ol,
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding-left: 1.2em;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: 1px 14px;
    margin: 0;
  }
  dt {
    font-weight: 700;
  }
  dd {
    margin: 0;
  }
</style>
