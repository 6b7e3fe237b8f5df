<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import Rich from '../../../lib/messages/Rich.svelte';
  import type { Core } from '../../../core/core';
  import type { Colour } from '../../../core/types';
  import { changesFromStandard, describeRules, valuesOf, withoutHandicaps } from '../../../model/ruleWords';
  import Crest from '../../../board/Crest.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';
  import type { Terms } from '../net/protocol';
  import { describePace, handicapsFor } from '../words';

  const { core, terms, colour }: { core: Core; terms: Terms; colour: Colour } = $props();
  const rules = $derived(withoutHandicaps(terms.rules));
</script>

<ul aria-label={t('online.terms')}>
  <li><Crest {colour} /><span><Rich key="online.youPlay" given={{ colour }} /></span></li>
  {#each handicapsFor(core, terms.rules, colour) as handicap (handicap)}
    <li><Icon name="star" /><span><strong>{handicap}</strong></span></li>
  {/each}
  <li><Icon name="clock" /><span>{describePace(terms)}</span></li>
  {#if terms.rated}<li><Icon name="graph" /><span>{t('lobby.terms.rated')}</span></li>{/if}
  <li>
    <Icon name="book" />
    <span>
      {describeRules(rules)} · {t('online.terms.rounds', { count: Number(valuesOf(core, rules).rounds) })}
      {#each changesFromStandard(core, rules) as change (change)}<small class="soft">{change}</small>{/each}
    </span>
  </li>
  <li><Icon name="eye" /><span>{t('online.terms.previews', { shown: terms.previews })}</span></li>
  {#if terms.public}<li><Icon name="globe" /><span>{t('lobby.terms.public')}</span></li>{/if}
</ul>

<style>
  ul {
    display: grid;
    gap: 7px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 18px minmax(0, 1fr);
    gap: 10px;
    color: var(--gold);
    line-height: 1.2;
  }
  li > :global(svg) {
    margin-top: 1px;
  }
  span {
    color: var(--text);
  }
  small {
    display: block;
    font-size: 0.95rem;
  }
</style>
