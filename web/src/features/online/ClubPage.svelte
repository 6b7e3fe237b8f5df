<!-- An online screen that scrolls, with the bar that leads to the others. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { WayBack } from '../../lib/router/wayBack';
  import Page from '../../lib/widgets/Page.svelte';
  import ClubBar, { type Tab } from './ClubBar.svelte';
  import type { Connection } from './net/connection.svelte';
  import ConnectionWatch from './net/ConnectionWatch.svelte';
  import RecoveryNote from './players/RecoveryNote.svelte';

  interface Props {
    title: string;
    tab?: Tab;
    back?: WayBack;
    /** The page says when it is lost. */
    connection?: Connection;
    children: Snippet;
  }

  const { title, tab, back, connection, children }: Props = $props();
</script>

<Page {title} {back}>
  <ClubBar current={tab} />
  <RecoveryNote />
  {@render children()}
</Page>
{#if connection}<ConnectionWatch {connection} />{/if}
