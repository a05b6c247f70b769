// Sets of steps are 24-bit masks. JavaScript has no instruction to count or pick bits, so tables do it by halves.

const COUNTS = new Uint8Array(4096);
const NTH = new Uint8Array(4096 * 12);
const MIRRORED = new Uint16Array(4096);
for (let half = 1; half < 4096; half++) {
  const top = 31 - Math.clz32(half);
  const rest = half ^ (1 << top);
  MIRRORED[half] = MIRRORED[rest] | (2048 >> top);
  COUNTS[half] = COUNTS[rest] + 1;
  for (let nth = 0; nth < COUNTS[rest]; nth++) NTH[(nth << 12) | half] = NTH[(nth << 12) | rest];
  NTH[(COUNTS[rest] << 12) | half] = top;
}

export function countSteps(steps: number): number {
  return COUNTS[steps & 4095] + COUNTS[steps >> 12];
}

/** The step numbered `nth`, from 0 and from the lowest. */
export function nthStep(steps: number, nth: number): number {
  const inLowerHalf = COUNTS[steps & 4095];
  const upper = (inLowerHalf - 1 - nth) >> 31;
  const shift = upper & 12;
  return shift + NTH[((nth - (inLowerHalf & upper)) << 12) | ((steps >> shift) & 4095)];
}

/** The same sites as steps of the other track. */
export function faced(steps: number): number {
  return (MIRRORED[steps & 4095] << 12) | MIRRORED[steps >> 12];
}

export function lowestStep(steps: number): number {
  return 31 - Math.clz32(steps & -steps);
}

/** Where a disc ends that a die takes to `step`: there, or on 24 if it is borne off. */
export function endOf(step: number): number {
  return step & ~(((23 - step) >> 31) & 7);
}
