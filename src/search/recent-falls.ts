/** More than the plays that a search looks into by default. */
const KEPT = 8;

interface Entry {
  rater: string;
  key: number;
  chances: Float64Array;
}

const entries = Array.from({ length: KEPT }, (): Entry => ({ rater: '', key: 0, chances: new Float64Array(0) }));
let written = 0;

/**
 * Keeps what a search found for each cast from a position, since rating the next cast's luck is the same work.
 * `rater` names the setup and the net. Searches only write here, so no game depends on it.
 */
export function keepFalls(rater: string, key: number, chances: Float64Array): void {
  const entry = entries[written % KEPT];
  written = written + 1 === 2 * KEPT ? KEPT : written + 1;
  entry.rater = rater;
  entry.key = key;
  if (entry.chances.length !== chances.length) entry.chances = new Float64Array(chances.length);
  entry.chances.set(chances);
}

export function forgetFalls(): void {
  written = 0;
}

/** What was kept of a position since the last call, if anything. It is valid until the next search. */
export function takeFalls(rater: string, key: number): Float64Array | undefined {
  const count = Math.min(written, KEPT);
  forgetFalls();
  for (let index = 0; index < count; index++) {
    const entry = entries[index];
    if (entry.key === key && entry.rater === rater) return entry.chances;
  }
  return undefined;
}
