// Brings the content of an earlier run.json up to today's format, before its shape is checked.

/**
 * Each format only adds fields, and a tuning has lost totals that were empty, which are not read. Format 1's
 * fingerprints were worked out otherwise, so they are marked.
 */
export function migrate(json: unknown): unknown {
  if (typeof json !== 'object' || json === null || !('format' in json)) return json;
  if (json.format === 1) return { ...json, format: 3, firstFormat: 1, fingerprintFormat: 1 };
  return json.format === 2 ? { ...json, format: 3 } : json;
}
