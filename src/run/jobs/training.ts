// The job of training: rounds of self-play on many threads, each followed by gradient descent on one.
import { RunError } from '../../base/errors.js';
import { loadedGame } from '../../games/file/load.js';
import type { Setup } from '../../games/game.js';
import { type Course, courseFor } from '../../search/training/course.js';
import {
  type Checkpoint,
  gamesBefore,
  type Learnt,
  type Lesson,
  SHARDS,
  type Shard,
} from '../../search/training/rounds.js';
import { END_OF_ROUND, type Job, type Tasks, task, withSpeed } from '../job.js';

/** Runs `playShard` and `learnLesson` for one course, usually on threads. */
export interface Trainers {
  play(shard: Shard): Promise<Int32Array>;
  learn(lesson: Lesson): Promise<Learnt>;
}

/** For a course that is played in several jobs. */
interface Stretch {
  /** The games at which this one stops. */
  readonly upTo?: number;
  /** Each shard's samples, which the next round writes over. */
  readonly packs?: Int32Array[];
}

/** Plays what is left of a course, and hands the net to `keep` after each round. */
export function trainingJob(
  course: Course,
  seed: string,
  from: Checkpoint,
  trainers: Trainers,
  keep: (learnt: Learnt) => void,
  { upTo = course.games, packs = [] }: Stretch = {},
): Job {
  let latest = from;
  function* tasks(): Tasks {
    while (gamesBefore(course, latest.round) < upTo) {
      const { round, weights, played } = latest;
      for (let shard = 0; shard < SHARDS; shard++) {
        yield task(trainers.play({ seed, round, weights, played, shard, spare: packs[shard] }), (pack) =>
          packs.splice(shard, 1, pack),
        );
      }
      yield END_OF_ROUND;
      yield task(trainers.learn({ ...latest, seed, packs }), (learnt) => {
        if (!(learnt.error < 1) || !learnt.weights.every(Number.isFinite)) {
          throw new RunError("The net's weights grew without bound. If the game gives inputs, keep them near 0 to 1.");
        }
        latest = learnt;
        keep(learnt);
      });
      yield END_OF_ROUND;
    }
  }
  const count = () => ({ games: latest.played ?? gamesBefore(course, latest.round), total: course.games });
  return { tasks: tasks(), progress: withSpeed(count) };
}

/** The course of `train`, as data that can go to a thread. */
export interface Training {
  readonly setup: Setup;
  readonly games: number;
}

let kept: { id: string; game: unknown; course: Course } | undefined;

/** The same course for each of its tasks, so that its net and boards are made once. */
export function courseOf({ setup, games }: Training): Course {
  const id = JSON.stringify([setup, games]);
  const game = setup.file && loadedGame(setup.file);
  if (kept?.id !== id || kept.game !== game) kept = { id, game, course: courseFor(setup, games) };
  return kept.course;
}
