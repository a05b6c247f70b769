/** Something the user gave cannot be used. Nothing has been played; the command exits with status 2. */
export class InputError extends Error {
  override name = 'InputError';
  /** The option at fault, such as `games` or `rules.safe`, where there is one. */
  option?: string;
}

/** Marks an error as being about one option, so that an experiment file can point at its line. */
export function blame(option: string, error: unknown): never {
  if (error instanceof InputError) error.option ??= option;
  throw error;
}

export function about<Value>(option: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    blame(option, error);
  }
}

/** A run began and could not finish. What was finished is kept; the command exits with status 1. */
export class RunError extends Error {
  override name = 'RunError';
}

export function messageOf(error: unknown): string {
  if (error instanceof Error) return error.message;
  try {
    return String(error);
  } catch {
    return 'a value that cannot be printed';
  }
}

export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than the system allows',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is a file',
  EEXIST: 'a file is in the way',
  ENAMETOOLONG: 'the name is too long',
};

/** Why a file operation failed, in words. */
export function fileProblem(error: unknown): string {
  return FILE_PROBLEMS[codeOf(error) ?? ''] ?? messageOf(error);
}
