import { onDestroy } from 'svelte';
import { Connection, type Listener } from './connection.svelte';
import { network } from './server';

/** A connection for as long as the calling component lives. */
export function connect(listener: Partial<Listener> = {}): Connection {
  const connection = new Connection(network, { greeted() {}, pushed() {}, ...listener });
  onDestroy(() => connection.close());
  return connection;
}
