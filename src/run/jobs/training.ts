// The trainer's tasks, as a thread runs them.
import type { Setup } from '../../games/game.js';
import { type Course, courseFor } from '../../search/training/course.js';

/** A course, as data that can go to a thread. */
export interface Training {
  readonly setup: Setup;
  readonly games: number;
}

let latest: { id: string; course: Course } | undefined;

/** The same course for each of its tasks, so that its net and boards are made once. */
export function courseOf({ setup, games }: Training): Course {
  const id = JSON.stringify([setup, games]);
  if (latest?.id !== id) latest = { id, course: courseFor(setup, games) };
  return latest.course;
}
