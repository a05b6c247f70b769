/** The shortest cycle through each entrant that is on one, each once. `beats[a]` lists whom `a` beats. */
export function cyclesOf(beats: readonly (readonly number[])[]): number[][] {
  const cycles = new Map<string, number[]>();
  for (const start of beats.keys()) {
    const paths = new Map([[start, [start]]]);
    for (const [last, path] of paths) {
      if (beats[last].includes(start)) {
        const members = path.toSorted((a, b) => a - b).join();
        if (!cycles.has(members)) cycles.set(members, path);
        break;
      }
      for (const next of beats[last]) if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return [...cycles.values()];
}
