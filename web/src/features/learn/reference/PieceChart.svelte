<script lang="ts">
  import { shapeOf, type Core } from '../../../core/core';
  import type { Kind } from '../../../core/names';
  import type { Colour } from '../../../core/types';
  import { capitalised, t } from '../../../lib/messages/messages.svelte';
  import { shapeKey } from '../../../lib/cells';
  import Miniature from '../../../board/Miniature.svelte';
  import { startOf, type Step } from '../lesson';
  import { cathedral } from '../lessons/placing';

  const { core }: { core: Core } = $props();

  const nameOf = (kind: Kind) => capitalised(t('common.kind', { kind }));

  const exhibits = $derived.by(() => {
    const { shapes } = core.catalogue;
    const stock = startOf(core, cathedral.steps[0] as Step).supply.dark.filter(({ kind }) => kind !== 'cathedral');
    const differs = (kind: Kind) =>
      !shapes.dark[kind].some((turned) => shapeKey(turned) === shapeKey(shapeOf(core, 'light', kind)));
    const exhibit = (kind: Kind, colour: Colour, label: string) => {
      return { kind, colour, label, cells: shapeOf(core, colour, kind) };
    };
    return [
      ...stock.map(({ kind, copies }) => exhibit(kind, 'dark', nameOf(kind) + (copies > 1 ? ` ×${copies}` : ''))),
      ...stock
        .filter(({ kind }) => differs(kind))
        .map(({ kind }) => exhibit(kind, 'light', t('rulebook.lights', { kind }))),
      exhibit('cathedral', 'dark', nameOf('cathedral')),
    ];
  });
</script>

<ul>
  {#each exhibits as { label, ...piece } (label)}
    <li>
      <div class="stand"><Miniature {...piece} /></div>
      {label}
      <span class="soft">{t('rulebook.squares', { count: piece.cells.length })}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.4rem, 1fr));
    gap: 8px 6px;
    margin: 0;
    padding: 0;
    font-size: 0.9rem;
    line-height: 1.1;
    list-style: none;
    text-align: center;
  }
  .stand {
    margin-bottom: 3px;
    padding: 3px;
    border-radius: 8px;
    background: var(--ground);
    print-color-adjust: exact;
  }
  span {
    display: block;
    font-size: 0.8rem;
  }
</style>
