<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import type { App } from '../../../model/app.svelte';
  import { router } from '../../../lib/router/router.svelte';
  import Switch from '../../../lib/widgets/Switch.svelte';
  import { tidyName } from '../../../lib/words';
  import { onlineLink } from '../../../model/links/online';
  import { seatedAs } from '../../../model/ruleWords';
  import ClockChoice from '../../../table/options/ClockChoice.svelte';
  import ColourChoice from '../../../table/options/ColourChoice.svelte';
  import RuleOptions from '../../../table/options/RuleOptions.svelte';
  import TermsChoice from '../../../table/options/TermsChoice.svelte';
  import { choicesIn, type Choices } from '../choices';
  import OpeningAdvice from '../OpeningAdvice.svelte';
  import OwnName from '../OwnName.svelte';
  import type { Info } from '../net/protocol';
  import { addressesForOthers } from '../net/server';
  import type { Lobby } from './lobby.svelte';

  const { app, lobby, info }: { app: App; lobby: Lobby; info: Info } = $props();

  const kept = untrack(() => choicesIn(app));
  const choices = $derived(kept.value);
  const change = (changes: Partial<Choices>) => kept.update((others) => ({ ...others, ...changes }));
  let unstored = $state(false);

  function create() {
    // The maker's handicaps are kept as Dark's. If the server draws the colours, it moves them itself.
    const rules = choices.colour === 'random' ? choices.rules : seatedAs(app.core, choices.rules, choices.colour);
    const order = { ...choices, rules, name: tidyName(choices.name) };
    if (!lobby.create(order, unstored, (game) => router.go(onlineLink(game)))) unstored = true;
  }
</script>

<section>
  <h2>{t('online.newGame')}</h2>
  <div class="form surface">
    <OwnName name={choices.name} onchange={(name) => change({ name })} />
    <ClockChoice clock={choices.clock} without={t('online.clock.endless')} onchange={(clock) => change({ clock })} />
    <ColourChoice value={choices.colour} onchange={(colour) => change({ colour })} />
    <RuleOptions core={app.core} settings={choices} onchange={change} />
    <TermsChoice
      core={app.core}
      rules={choices.rules}
      names={[t('online.you'), t('online.opponent')]}
      onchange={(rules) => change({ rules })}
    />
    <Switch
      label={t('online.new.listed')}
      meaning={t('online.new.listedMeaning', { listed: choices.listed })}
      checked={choices.listed}
      onchange={(listed) => change({ listed })}
    />
    {#if unstored}<p role="alert">{t('online.seat.cannotStore')}</p>{/if}
    {#if lobby.trouble}<p role="alert">{lobby.trouble}</p>{/if}
    <button class="button primary" disabled={lobby.order !== null} onclick={create}>
      {t(lobby.order ? 'online.new.making' : unstored ? 'online.new.makeAnyway' : 'online.new.make')}
    </button>
    {#if addressesForOthers(info, location.href).length === 0}
      <details class="soft">
        <summary>{t('online.local.server')}</summary>
        <OpeningAdvice {info} />
      </details>
    {/if}
  </div>
</section>

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: clamp(12px, 3vw, 18px);
  }
  p {
    font-size: 1rem;
    line-height: 1.15;
  }
  [role='alert'] {
    color: var(--bad);
  }
  summary {
    align-content: center;
    min-height: 44px;
    font-size: 1rem;
    line-height: 1.15;
    cursor: pointer;
  }
  .primary {
    min-height: 52px;
    font: 700 1.2rem var(--font-title);
  }
</style>
