// The script of `play`. The server has the game; this shows each view, sets the pace, and sends what people do.
import type { Action, Part, View } from '../view.js';
import { drawScene, movesAt } from './pieces.js';

const LONGEST_SLIDE = 380;
const ICON =
  'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 12"><rect width="12" height="12" rx="3" fill="%23d55e00"/><path d="M3.5 8.5h0M6 6h0M8.5 3.5h0" stroke="white" stroke-width="2.4" stroke-linecap="round"/></svg>';

const part = <Kind = HTMLButtonElement>(id: string): Kind => document.getElementById(id) as Kind;
const [speed, falls] = ['speed', 'falls'].map((id) => part<HTMLSelectElement>(id));
const auto = part<HTMLInputElement>('auto');
const svg = (): SVGSVGElement => document.querySelector('#board .board') as SVGSVGElement;

let view: View;
let shown: Partial<View['parts']> = {};
/** The moves of the piece or the square that was picked, where it has several. */
let picked: number[] = [];
let timer: number | undefined;
let sending: Promise<void> = Promise.resolve();
let unanswered = 0;

/** Negative when each step waits for a click. */
const pause = (): number => Number(speed.value);

function showTrouble(trouble: string | undefined): void {
  const notice = part('trouble');
  const isNew = notice.textContent !== (trouble ?? '');
  [notice.hidden, notice.textContent] = [trouble === undefined, trouble ?? ''];
  if (isNew) notice.scrollIntoView({ block: 'nearest' });
}

async function load(path: string, init?: RequestInit): Promise<void> {
  const response = await fetch(path, init).catch(() => undefined);
  if (response?.ok) return show(await response.json());
  showTrouble((await response?.text()) ?? 'The table does not answer. Has ludolab play been ended?');
}

/** A cast or a move answers the view that was seen. Any other action waits its turn, and holds for the latest. */
function send(action: Action): void {
  const seen = ['cast', 'move', 'step', 'rush'].includes(action.do) ? view.version : undefined;
  clearTimeout(timer);
  part('table').ariaBusy = `${++unanswered > 0}`;
  sending = sending.then(async () => {
    const before = view;
    await load('action', { method: 'POST', body: JSON.stringify({ version: seen ?? view.version, action }) });
    unanswered--;
    if (view !== before) goOn();
    part('table').ariaBusy = `${unanswered > 0}`;
  });
}

/** Does, after the pause, whatever needs no person. */
function goOn(): void {
  clearTimeout(timer);
  if (unanswered > 0) return;
  const { waitsFor } = view;
  if (waitsFor === 'review') send({ do: 'review' });
  else if (pause() >= 0 && (waitsFor === 'step' || (waitsFor === 'cast' && auto.checked))) {
    timer = setTimeout(send, pause(), { do: waitsFor === 'step' && pause() === 0 ? 'rush' : waitsFor });
  }
}

/** Marks some moves, on the board and among the buttons. */
function light(kind: 'lit' | 'picked' | 'best', moves: number[]): void {
  for (const drawn of document.querySelectorAll<HTMLElement>('#table [data-move]'))
    drawn.classList.toggle(kind, moves.includes(Number(drawn.dataset.move)));
}

const movesIn = (selector: string): number[] =>
  [...document.querySelectorAll<HTMLElement>(selector)].map(({ dataset }) => Number(dataset.move));

function showButtons(): void {
  const { waitsFor, hasJudge, canUndo } = view;
  const isOver = waitsFor === 'review' || waitsFor === 'nothing';
  const steps = waitsFor === 'step' && pause() < 0;
  const [go, hint] = [part('go'), part('hint')];
  go.textContent = waitsFor === 'review' ? 'Reviewing…' : isOver ? 'See the review' : steps ? 'Next' : 'Cast';
  go.hidden = waitsFor === 'choice' || (waitsFor === 'nothing' && view.parts.review === '');
  go.disabled = !(waitsFor === 'cast' || waitsFor === 'nothing' || steps);
  hint.disabled = !hasJudge || waitsFor !== 'choice';
  hint.textContent = hasJudge ? 'Hint' : 'No judge for hints';
  hint.title = hasJudge ? "Each move's chance to win" : 'This game has no judge. ludolab train makes a net for --net.';
  part('undo').disabled = !canUndo;
}

function show(next: View): void {
  view = next;
  const { parts, waitsFor } = view;
  if (parts.board !== shown.board) shown = {};
  for (const [id, markup] of Object.entries(parts) as [Part, string][]) {
    if (markup === shown[id]) continue;
    const slide = shown.pieces === undefined ? 0 : pause() < 0 ? LONGEST_SLIDE : Math.min(LONGEST_SLIDE, 0.7 * pause());
    if (id === 'pieces') drawScene(svg().querySelector('.pieces') as Element, markup, slide);
    else part(id).innerHTML = markup;
  }
  shown = parts;
  picked = [];
  light('picked', picked);
  light('best', movesIn('#moves .best'));
  part('table').dataset.waitsFor = waitsFor;
  falls.value = `${view.fall ?? ''}`;
  showTrouble(view.trouble);
  showButtons();
  // Space goes on casting, and plays no move by chance.
  const isElsewhere = document.activeElement?.matches('select, #log, #review *');
  if (!isElsewhere) part(waitsFor === 'choice' ? 'moves' : 'go').focus({ preventScroll: true });
}

function choose(moves: number[]): void {
  if (view.waitsFor !== 'choice') return;
  picked = moves.length > 1 ? moves : [];
  light('picked', picked);
  if (moves.length === 1) send({ do: 'move', move: moves[0] });
}

function movesUnder(event: Event): number[] {
  const target = event.target as Element;
  if (event.type.startsWith('pointer') && svg().contains(target))
    return movesAt(event as PointerEvent, svg(), view.options, picked);
  const move = target.closest<HTMLElement>('[data-move]')?.dataset.move;
  return move === undefined ? [] : [Number(move)];
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const key = event.key.toLowerCase();
  if (event.altKey || event.ctrlKey || event.metaKey || target.matches('select')) return;
  const buttons = [...part('moves').children] as HTMLElement[];
  const way = ['arrowright', 'arrowdown'].includes(key) ? 1 : ['arrowleft', 'arrowup'].includes(key) ? -1 : 0;
  if (key === 'u' || key === 'h') part(key === 'u' ? 'undo' : 'hint').click();
  else if (/^[1-9]$/.test(key)) buttons[Number(key) - 1]?.click();
  else if (key === 'escape') choose([]);
  else if ((key === ' ' || key === 'enter') && target.matches('.option')) choose(movesUnder(event));
  else if (key === ' ' && target.matches('body, #moves, #go:disabled') && view.waitsFor !== 'nothing')
    part('go').click();
  else if (way !== 0 && buttons.length > 0 && target.id !== 'log') {
    const at = buttons.indexOf(target);
    buttons.at(at < 0 ? Math.min(0, way) : (at + way) % buttons.length)?.focus();
  } else return;
  event.preventDefault();
}

function listen(): void {
  for (const id of ['undo', 'hint', 'again', 'new'] as const)
    part(id).addEventListener('click', () => send({ do: id }));
  part('go').addEventListener('click', () => {
    const { waitsFor } = view;
    if (waitsFor === 'cast' || waitsFor === 'step') send({ do: waitsFor });
    else if (waitsFor === 'nothing') part('review').scrollIntoView();
  });
  // A phone moves a click to the nearest button, which may be another move's, so the place is taken from the press.
  let pressed: PointerEvent | undefined;
  part('board').addEventListener('pointerdown', (event) => {
    pressed = event;
  });
  for (const id of ['board', 'moves']) {
    part(id).addEventListener('click', (event) =>
      choose(movesUnder(event.detail > 0 && id === 'board' ? (pressed ?? event) : event)),
    );
    for (const type of ['pointermove', 'pointerleave', 'focusin', 'focusout'])
      part(id).addEventListener(type, (event) => light('lit', /leave|out/.test(type) ? [] : movesUnder(event)));
  }
  falls.addEventListener('change', () => send({ do: 'set', fall: falls.value === '' ? null : Number(falls.value) }));
  for (const setting of [speed, auto]) {
    setting.addEventListener('change', () => {
      sessionStorage.setItem('settings', JSON.stringify([speed.value, auto.checked]));
      showButtons();
      goOn();
    });
  }
  part('copy').addEventListener('click', async () => {
    await navigator.clipboard.writeText(part('analyze').textContent ?? '');
    part('copy').textContent = 'Copied';
    setTimeout(() => part('copy').replaceChildren('Copy'), 1200);
  });
  document.addEventListener('keydown', onKey);
}

document.head.append(Object.assign(document.createElement('link'), { rel: 'icon', href: ICON }));
[speed.value, auto.checked] = JSON.parse(sessionStorage.getItem('settings') ?? 'null') ?? [speed.value, false];
await load('view');
listen();
goOn();
