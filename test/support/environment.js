// The tests start Node and Python hundreds of times, so they leave out what makes each start slow.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export default function setUp() {
  // Node parses these as it starts, and no test reaches another machine.
  delete process.env.NODE_EXTRA_CA_CERTS;
  // A version manager's python3 is a script, which takes ten times as long to start as Python does.
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
  const folder = mkdtempSync(join(tmpdir(), 'ludolab-python-'));
  symlinkSync(python, join(folder, 'python3'));
  process.env.PATH = folder + delimiter + process.env.PATH;
  return () => rmSync(folder, { recursive: true });
}
