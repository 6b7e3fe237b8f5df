<script lang="ts">
  import type { ScreenProps } from '../app/routes';

  const { parameters }: ScreenProps = $props();
</script>

<main>{parameters.toString()}</main>
