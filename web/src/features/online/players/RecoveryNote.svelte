<!-- Shows a new player the recovery code, without standing in the way of what they came for. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import { identity } from '../net/identity.svelte';
  import CodeField from './CodeField.svelte';
  import RecoveryDialog from './RecoveryDialog.svelte';

  let renewing = $state(false);
</script>

{#if identity.recoveryCode}
  <section class="surface recovery" aria-label={t('player.recovery.keep')}>
    <p role="status"><strong>{t('player.recovery.keep')}.</strong> {t('player.recovery.text')}</p>
    <CodeField code={identity.recoveryCode}>
      <button class="button" onclick={() => identity.putCodeAway()}>{t('player.recovery.kept')}</button>
    </CodeField>
  </section>
{:else if identity.codeUnkept}
  <section class="surface recovery" aria-label={t('player.recovery.keep')}>
    <p>{t('player.recovery.unkept')}</p>
    <div class="buttons">
      <button class="button" onclick={() => (renewing = true)}>{t('player.recovery.renew')}</button>
      <button class="button" onclick={() => identity.putCodeAway()}>{t('player.recovery.kept')}</button>
    </div>
  </section>
{/if}
{#if renewing}<RecoveryDialog onclose={() => (renewing = false)} />{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    max-width: 36rem;
    margin: 0 auto 20px;
    padding: 12px 14px;
    border-color: var(--gold-deep);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .button {
    flex: auto;
  }
  strong {
    color: var(--gold);
  }
</style>
