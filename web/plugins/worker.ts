/** `virtual:worker` is the address of the engine's Worker. Vite would bundle it apart, with a second copy of the glue. */
import { join } from 'node:path';
import type { Plugin } from 'vite';

const SOURCE = '/src/core/engine/worker.ts';

export function worker(): Plugin {
  let isBuild = false;
  return {
    name: 'worker',
    configResolved: ({ command }) => void (isBuild = command === 'build'),
    resolveId: (id) => (id === 'virtual:worker' ? '\0worker' : null),
    load(id) {
      if (id !== '\0worker') return null;
      if (!isBuild) return `export default '${SOURCE}';`;
      const chunk = this.emitFile({ type: 'chunk', id: join(import.meta.dirname, '..', SOURCE), name: 'worker' });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}
