/** The least of 1, 2, 5, 10 and so on that is at least `wanted`. */
export function roundUp(wanted: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, wanted)));
  return unit * ([1, 2, 5].find((factor) => factor * unit >= wanted) ?? 10);
}
