<script lang="ts">
  import type { Core } from '../../../core/core';
  import type { Colour } from '../../../core/types';
  import { changesFromStandard, describeRules, valuesOf } from '../../../model/ruleWords';
  import Crest from '../../../board/Crest.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';
  import { capitalised, counted } from '../../../lib/words';
  import type { Terms } from '../net/protocol';
  import { describeClock } from '../words';

  const { core, terms, colour }: { core: Core; terms: Terms; colour: Colour } = $props();
</script>

<ul aria-label="Terms">
  <li><Crest {colour} /><span>You play <strong>{capitalised(colour)}</strong></span></li>
  <li><Icon name="clock" /><span>{describeClock(terms.clock)}</span></li>
  <li>
    <Icon name="book" />
    <span>
      {describeRules(terms.rules)} · {counted(Number(valuesOf(core, terms.rules).rounds), 'round')}
      {#each changesFromStandard(core, terms.rules) as change (change)}<small class="soft">{change}</small>{/each}
    </span>
  </li>
  <li><Icon name="eye" /><span>Claims and captures are {terms.previews ? '' : 'not '}previewed</span></li>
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
