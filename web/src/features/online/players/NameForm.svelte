<!-- Makes a player of a name, or signs one in with a code. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import NameField from '../../../lib/widgets/NameField.svelte';
  import { tidyName } from '../../../lib/words';
  import { identity } from '../net/identity.svelte';
  import Trouble from './Trouble.svelte';

  interface Props {
    why?: string;
    action?: string;
    suggestion?: string;
    ondone: () => void;
  }

  const { why, action, suggestion = '', ondone }: Props = $props();

  let name = $state(untrack(() => suggestion));
  let code = $state('');
  let byCode = $state(false);
  let busy = $state(false);
  let trouble = $state('');
  let form: HTMLFormElement;

  const title = $derived(t(byCode ? 'player.signIn' : 'player.choose'));
  const focusField = () => form.querySelector('input')?.focus();

  async function attempt(): Promise<string> {
    const typed = byCode ? code.trim() : tidyName(name);
    if (!typed) return t(byCode ? 'player.signIn.empty' : 'player.choose.empty');
    const refusal = await (byCode ? identity.signIn(typed) : identity.create(typed));
    if (!refusal) return '';
    if (refusal.code === 'taken') return t('player.choose.taken');
    return t(byCode ? 'player.signIn.failed' : 'player.failed', { cause: refusal.message });
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    const finish = ondone;
    [busy, trouble] = [true, ''];
    const fault = await attempt();
    [busy, trouble] = [false, fault];
    if (!fault) finish();
    else if (!identity.player) focusField();
  }

  async function switchWay() {
    [byCode, trouble] = [!byCode, ''];
    await tick();
    focusField();
  }
</script>

<form class="name-form" aria-label={title} aria-busy={busy} onsubmit={submit} bind:this={form}>
  {#if byCode}
    <p>{t('player.signIn.text')}</p>
    <label>
      <strong>{t('player.code')}</strong>
      <input bind:value={code} maxlength="80" autocomplete="off" autocapitalize="characters" spellcheck="false" />
    </label>
  {:else}
    <p>{why ?? t('player.choose.why')} <span class="soft">{t('player.choose.text')}</span></p>
    <NameField {name} placeholder="" autocomplete="nickname" onchange={(typed: string) => (name = typed)}>
      {t('online.yourName')}
    </NameField>
  {/if}
  <Trouble text={trouble} />
  <div class="buttons">
    <button class="button primary" type="submit">
      {byCode ? t('player.signIn') : (action ?? t('player.choose.go'))}
    </button>
    <button class="button quiet" type="button" onclick={switchWay}>
      {t(byCode ? 'player.choose' : 'player.haveCode')}
    </button>
  </div>
</form>

<style>
  form,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  label {
    gap: 4px;
  }
  input {
    padding: 0 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
  }
  .button {
    flex: auto;
  }
</style>
