<!-- Shows its content to a player. A guest is asked for a name first, or for a code that signs them in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { identity } from '../net/identity.svelte';
  import type { Player } from '../net/protocol';
  import NameForm from './NameForm.svelte';

  interface Props {
    /** A sentence on what the name is needed for. */
    why?: string;
    /** What the field holds at first. */
    name?: string;
    /** The button's label, such as “Join”. */
    action?: string;
    /** Called when this form has signed a player in, for going on with what they came for. */
    ondone?: (player: Player) => void;
    children?: Snippet<[Player]>;
  }

  const { why, name, action, ondone, children }: Props = $props();

  // It is called after the form has gone, and perhaps this gate too.
  const done = () => identity.player && ondone?.(identity.player);
</script>

{#if identity.player}
  {@render children?.(identity.player)}
{:else}
  <NameForm {why} {action} suggestion={name} ondone={done} />
{/if}
