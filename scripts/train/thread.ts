import { type Learnt, type Lesson, learnLesson, playShard, type Shard } from '#internal/search/training/rounds.js';
import { COURSES } from './courses.js';

export const play = (task: Shard & { net: string }): Int32Array => playShard(COURSES[task.net], task);
export const learn = (task: Lesson & { net: string }): Learnt => learnLesson(COURSES[task.net], task);
