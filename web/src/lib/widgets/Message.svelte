<!-- A whole screen that says why the expected one isn't there, and offers a way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../messages/messages.svelte';
  import { arrive } from './arrive';

  interface Props {
    title: string;
    text: string;
    /** Follows the text. */
    more?: Snippet;
    /** The buttons beside Menu. */
    children?: Snippet;
  }

  const { title, text, more, children }: Props = $props();
</script>

<svelte:head><title>{title} · Cathedral</title></svelte:head>

<main>
  <div class="surface">
    <h1 tabindex="-1" {@attach arrive}>{title}</h1>
    <p>{text}</p>
    {@render more?.()}
    <div class="buttons">
      <a class="button" href="#menu">{t('common.menu')}</a>
      {@render children?.()}
    </div>
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: 12px;
  }
  .surface {
    display: grid;
    gap: 14px;
    max-width: 28rem;
    padding: 24px;
    overflow-wrap: anywhere;
  }
  h1 {
    color: var(--gold);
    font-size: 1.35rem;
    outline: none;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: end;
  }
</style>
