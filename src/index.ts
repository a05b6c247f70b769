export { legalMoves } from './games/legal-moves.js';
