declare module '#data/proofs.json' {
  const proofs: import('./proofs').Proofs;
  export default proofs;
}
