<!-- A head start and a bonus for one of two people. In `rules`, the first of them is Dark: see `seatedAs`. -->
<script lang="ts">
  import { sure, type Core } from '../../core/core';
  import type { Colour, Handicaps, Pairing } from '../../core/types';
  import { t } from '../../lib/messages/messages.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { handicapsOf, withHandicaps } from '../../model/ruleWords';
  import Amount from './Amount.svelte';

  interface Props {
    core: Core;
    rules: string;
    onchange: (rules: string) => void;
    names: readonly [string, string];
    /** Their earlier matches from the first one's side, oldest first. Terms are suggested from these. */
    results?: Pairing['results'];
  }

  const { core, rules, onchange, names, results = [] }: Props = $props();

  type Holder = Colour | 'nobody';

  const { headStart, bonus } = $derived(handicapsOf(core, rules));
  const buildings = $derived(headStart?.amount ?? 0);
  const points = $derived(bonus?.amount ?? 0);

  // The amounts stay in sight while both are down to nought.
  let lastChosen = $state<Holder>('nobody');
  const holder = $derived((headStart ?? bonus)?.colour ?? lastChosen);

  const suggested = $derived(
    results.length > 0 ? sure(core.bridge.suggestTerms({ rules, colour: 'dark', results })) : null,
  );

  function give(colour: Holder, extra: number, off: number) {
    lastChosen = colour;
    const amountOf = (amount: number) => (colour === 'nobody' ? null : { colour, amount });
    onchange(withHandicaps(core, rules, { headStart: amountOf(extra), bonus: amountOf(off) }));
  }

  const inBrief = (colour: Colour, terms: Handicaps) =>
    t('handicap.proposed', {
      name: names[colour === 'dark' ? 0 : 1],
      parts: !terms.headStart ? 'bonus' : !terms.bonus ? 'headStart' : 'both',
      buildings: terms.headStart?.amount ?? 0,
      points: terms.bonus?.amount ?? 0,
    });

  function accept(fair: string) {
    lastChosen = 'nobody';
    onchange(fair);
  }
</script>

<div class="terms">
  <Segmented
    legend={t('handicap.who')}
    choices={[
      { value: 'nobody', label: t('handicap.nobody') },
      { value: 'dark', label: names[0] },
      { value: 'light', label: names[1] },
    ] as const}
    value={holder}
    onchange={(to: Holder) => give(to, headStart || bonus ? buildings : 1, points)}
  />
  {#if holder !== 'nobody'}
    <Amount
      label={t('handicap.headStart')}
      meaning={t('handicap.headStartMeaning', { count: buildings })}
      value={buildings}
      max={core.catalogue.maxHeadStart}
      onchange={(to) => give(holder, to, points)}
    />
    <Amount
      label={t('handicap.bonus')}
      meaning={t('handicap.bonusMeaning', { count: points })}
      value={points}
      max={core.catalogue.maxBonus}
      onchange={(to) => give(holder, buildings, to)}
    />
  {/if}
  {#if suggested?.rules === rules}
    <p class="soft">{t(headStart || bonus ? 'handicap.suits' : 'handicap.even')}</p>
  {:else if suggested}
    {const given = $derived(suggested.headStart ?? suggested.bonus)}
    <div class="proposal">
      {#if given}
        <p>
          {t('handicap.gap', { count: Math.round(Math.abs(suggested.gap)) })}
          <strong>{inBrief(given.colour, suggested)}</strong>
        </p>
      {:else}
        <p>{t('handicap.even')}</p>
      {/if}
      <button class="button" onclick={() => accept(suggested.rules)}>{t('handicap.accept')}</button>
    </div>
  {/if}
</div>

<style>
  .terms {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  /* A name may be long, and have no spaces. */
  .terms :global(fieldset label) {
    flex-basis: auto;
    padding-inline: 4px;
    line-height: 1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  p {
    font-size: 1rem;
    line-height: 1.15;
  }
  .proposal {
    flex-direction: column;
    align-items: stretch;
    padding: 10px 12px;
  }
  strong {
    display: block;
    margin-top: 3px;
    overflow-wrap: anywhere;
  }
</style>
