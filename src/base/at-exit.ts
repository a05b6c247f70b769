const actions = new Set<() => void>();

function runActions(): void {
  for (const action of actions) action();
}

/** Like `process.on('exit')`, but with one listener however many calls are under way. Returns what cancels it. */
export function atExit(action: () => void): () => void {
  if (actions.size === 0) process.on('exit', runActions);
  actions.add(action);
  return () => {
    if (actions.delete(action) && actions.size === 0) process.off('exit', runActions);
  };
}
