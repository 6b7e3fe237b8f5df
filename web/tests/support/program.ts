export const PROGRAM = process.env.CATHEDRAL || '../build/cathedral';
