declare module '#wasm/cathedral.js' {
  interface Hooks {
    instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void): object;
  }

  export default function createModule(hooks: Hooks): Promise<import('./bridge').CoreModule>;
}

declare module '#wasm/reader.js' {
  import type createCore from '#wasm/cathedral.js';

  export default function createModule(
    ...hooks: Parameters<typeof createCore>
  ): Promise<import('./bridge').ReaderModule>;
}

declare module 'virtual:worker' {
  const address: string;
  export default address;
}
