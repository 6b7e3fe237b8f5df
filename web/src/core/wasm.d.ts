declare module '#wasm/cathedral.js' {
  interface Hooks {
    instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void): object;
  }

  export default function createModule(hooks: Hooks): Promise<import('./types').Bridge>;
}
