// Brings the content of an earlier run.json up to today's format, before its shape is checked.

/** Format 2 only adds fields, but its fingerprints are worked out otherwise, so the old ones are marked. */
export function migrate(json: unknown): unknown {
  const isFormat1 = typeof json === 'object' && json !== null && 'format' in json && json.format === 1;
  return isFormat1 ? { ...json, format: 2, firstFormat: 1, fingerprintFormat: 1 } : json;
}
