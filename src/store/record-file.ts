import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { InputError } from '../base/errors.js';
import { renameOver } from '../base/files.js';
import { quoted } from '../base/text.js';
import type { Segment } from '../run/state.js';

const inOrder = (segments: readonly Segment[]): boolean =>
  segments.every(([matchup], index) => index === 0 || segments[index - 1][0] < matchup);

function extend(segments: Segment[], matchup: number, bytes: number): void {
  const last = segments.at(-1);
  if (last?.[0] === matchup) last[1] += bytes;
  else if (bytes > 0) segments.push([matchup, bytes]);
}

/** A file that only grows, kept in step with run.json: whatever the stored segments do not cover is cut off. */
export class RecordFile {
  private readonly handle: number;
  private readonly sortedCopy: string;
  private closed = false;

  constructor(
    private readonly path: string,
    private readonly segments: Segment[],
    header: string,
  ) {
    this.sortedCopy = `${path}.sorted`;
    // A crash in `sort`: the copy is the truth exactly when run.json already describes it.
    if (existsSync(this.sortedCopy) && inOrder(segments)) renameOver(this.sortedCopy, path);
    rmSync(this.sortedCopy, { force: true });
    const bytes = segments.reduce((sum, [, length]) => sum + length, 0);
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) < bytes) {
      throw new InputError(`${quoted(path)} is shorter than run.json says, so the run cannot go on recording to it.`);
    }
    // By path, since Windows will not cut a file through a handle that appends.
    if (existsSync(path)) truncateSync(path, bytes);
    this.handle = openSync(path, 'a+');
    if (bytes === 0) this.write(0, header)();
  }

  /** Appends text, and returns the function that makes it count. */
  write(matchup: number, text: string | Uint8Array): () => void {
    const bytes = typeof text === 'string' ? Buffer.from(text) : text;
    writeFileSync(this.handle, bytes);
    return () => extend(this.segments, matchup, bytes.length);
  }

  flush(): void {
    if (!this.closed) fsyncSync(this.handle);
  }

  /** Puts the matchups back in order after a run was extended, and closes the file. `save` stores the segments. */
  sort(save: () => void): void {
    if (inOrder(this.segments)) return;
    let offset = 0;
    const pieces = this.segments.map(([matchup, bytes]) => {
      offset += bytes;
      return { matchup, start: offset - bytes, end: offset };
    });
    const sorted: Segment[] = [];
    const copy = openSync(this.sortedCopy, 'w');
    try {
      const buffer = Buffer.alloc(1 << 20);
      for (const { matchup, start, end } of pieces.sort((a, b) => a.matchup - b.matchup)) {
        for (let at = start; at < end; at += buffer.length) {
          writeFileSync(
            copy,
            buffer.subarray(0, readSync(this.handle, buffer, 0, Math.min(buffer.length, end - at), at)),
          );
        }
        extend(sorted, matchup, end - start);
      }
      fsyncSync(copy);
    } finally {
      closeSync(copy);
    }
    this.close();
    this.segments.splice(0, this.segments.length, ...sorted);
    save();
    renameOver(this.sortedCopy, this.path);
  }

  close(): void {
    if (!this.closed) closeSync(this.handle);
    this.closed = true;
  }
}
