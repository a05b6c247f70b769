/** The text of `loopFor`, which the build writes down. Bundlers and coverage tools rewrite a function, but no string. */
export const GAME_LOOP_TEXT: string;
