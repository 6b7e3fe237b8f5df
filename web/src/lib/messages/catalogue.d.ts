declare module 'virtual:messages/*' {
  const catalogue: Record<string, (given?: object) => string>;
  export default catalogue;
}
