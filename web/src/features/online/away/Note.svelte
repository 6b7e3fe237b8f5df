<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';

  interface Props {
    text: string;
    link?: { href: string; label: string };
    ondismiss: () => void;
  }

  const { text, link, ondismiss }: Props = $props();
</script>

<div class="proposal">
  <p>{text}</p>
  {#if link}<a class="button primary" href={link.href}>{link.label}</a>{/if}
  <button class="button quiet" aria-label={t('common.dismiss')} onclick={ondismiss}><Icon name="close" /></button>
</div>

<style>
  .proposal {
    gap: 2px;
    padding: 4px 0 4px 10px;
    background: var(--panel);
    font-size: 1rem;
  }
  p {
    flex: 1;
    margin-right: 4px;
    overflow-wrap: anywhere;
  }
  a {
    padding: 0 0.7em;
  }
  button {
    padding: 0;
  }
</style>
