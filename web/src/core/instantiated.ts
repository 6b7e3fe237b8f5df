import type createModule from '#wasm/cathedral.js';

type Hooks = Parameters<typeof createModule>[0];

export function instantiated<T>(create: (hooks: Hooks) => Promise<T>, compiled: WebAssembly.Module): Promise<T> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void) => {
      WebAssembly.instantiate(compiled, imports).then(ready, reject);
      return {};
    };
    create({ instantiateWasm }).then(resolve, reject);
  });
}
