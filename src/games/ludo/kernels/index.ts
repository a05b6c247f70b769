// What a net sees of a Ludo position, in AssemblyScript. It runs in the net's memory, and writes its list of inputs.
// A change here needs `npm run train`.
export { encodeDuel } from './duel';
export { encodeGaps } from './gaps';
export { encodeOutlook } from './outlook';
export { encodeTable } from './table';
export { PAWNS } from './position';
