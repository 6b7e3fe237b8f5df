<!-- A screen that scrolls: a way back, a title and the content. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../messages/messages.svelte';
  import { arrive } from './arrive';
  import { TO_MENU, type WayBack } from '../router/wayBack';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    back?: WayBack;
    children: Snippet;
  }

  const { title, back = TO_MENU, children }: Props = $props();
</script>

<svelte:head><title>{title} · Cathedral</title></svelte:head>

<main class="page">
  <header>
    <a class="button quiet" href={back.href} onclick={back.onclick} aria-label={back.label}>
      <Icon name="back" /><span>{back.onclick ? t('common.back') : back.label}</span>
    </a>
    <h1 tabindex="-1" {@attach arrive}>{title}</h1>
  </header>
  {@render children()}
</main>

<style>
  .page {
    max-width: var(--page-width, 68rem);
    margin: auto;
    padding: 6px clamp(12px, 3vw, 32px) 40px;
  }
  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    margin-bottom: clamp(8px, 2dvh, 20px);
    padding-top: clamp(0px, 2vw - 8px, 20px);
  }
  a {
    justify-self: start;
    gap: 0.2em;
    padding: 0 0.4em 0 0;
  }
  h1 {
    color: var(--gold);
    font-size: clamp(1.4rem, 3.4vw, 2.4rem);
    text-align: center;
    overflow-wrap: anywhere;
    outline: none;
  }
  /* The title needs the room. */
  @media (max-width: 480px) {
    header {
      grid-template-columns: 44px minmax(0, 1fr) 44px;
    }
    a {
      padding: 0;
    }
    span {
      display: none;
    }
    h1 {
      font-size: clamp(1.15rem, 5.8vw, 1.4rem);
    }
  }
</style>
