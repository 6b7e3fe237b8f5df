<script lang="ts">
  import { untrack } from 'svelte';
  import type { App } from '../../../model/app.svelte';
  import { router } from '../../../lib/router/router.svelte';
  import Switch from '../../../lib/widgets/Switch.svelte';
  import { onlineLink } from '../../../model/links/online';
  import ColourChoice from '../../../table/options/ColourChoice.svelte';
  import RuleOptions from '../../../table/options/RuleOptions.svelte';
  import Segmented from '../../../lib/widgets/Segmented.svelte';
  import { choicesIn, tidyName, type Choices } from '../choices';
  import { CANNOT_STORE } from '../keeping';
  import NameField from '../NameField.svelte';
  import type { TimeControl } from '../net/protocol';
  import { briefClock, describeClock } from '../words';
  import type { Lobby } from './lobby.svelte';

  const { app, lobby, localOnly }: { app: App; lobby: Lobby; localOnly: boolean } = $props();

  const CLOCKS: TimeControl[] = [
    { seconds: 180, increment: 2 },
    { seconds: 300, increment: 3 },
    { seconds: 600, increment: 5 },
    { seconds: 1200, increment: 10 },
    null,
  ];

  const kept = untrack(() => choicesIn(app));
  const choices = $derived(kept.value);
  const change = (changes: Partial<Choices>) => kept.update((others) => ({ ...others, ...changes }));
  let unstored = $state(false);

  function create() {
    const order = { ...choices, name: tidyName(choices.name) };
    if (!lobby.create(order, unstored, (game) => router.go(onlineLink(game)))) unstored = true;
  }
</script>

<section>
  <h2>New game</h2>
  <div class="form surface">
    <NameField name={choices.name} onchange={(name) => change({ name })} />
    <div>
      <Segmented
        legend="Clock"
        choices={CLOCKS.map((clock) => ({ value: briefClock(clock), label: clock ? briefClock(clock) : 'None' }))}
        value={briefClock(choices.clock)}
        onchange={(chosen) => change({ clock: CLOCKS.find((clock) => briefClock(clock) === chosen) ?? null })}
      />
      <p class="meaning soft">{describeClock(choices.clock)}.</p>
    </div>
    <ColourChoice value={choices.colour} onchange={(colour) => change({ colour })} />
    <RuleOptions core={app.core} settings={choices} onchange={change} />
    <Switch
      label="Open challenge"
      meaning={choices.listed ? 'Listed here for anybody to accept.' : 'Off: only your link leads to it.'}
      checked={choices.listed}
      onchange={(listed) => change({ listed })}
    />
    {#if unstored}<p role="alert">{CANNOT_STORE}</p>{/if}
    {#if lobby.trouble}<p role="alert">{lobby.trouble}</p>{/if}
    <button class="button primary" disabled={lobby.order !== null} onclick={create}>
      {lobby.order ? 'Making the game…' : unstored ? 'Make it anyway' : 'Make the game'}
    </button>
    {#if localOnly}
      <p class="soft">
        Only this computer can reach the server. To let friends in, start it with
        <code>scripts/play --host 0.0.0.0</code>
      </p>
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
  .meaning {
    margin-top: 4px;
  }
  [role='alert'] {
    color: var(--bad);
  }
  code {
    color: var(--text);
    font-size: 0.85rem;
    white-space: nowrap;
  }
  .primary {
    min-height: 52px;
    font: 700 1.2rem var(--font-title);
  }
</style>
