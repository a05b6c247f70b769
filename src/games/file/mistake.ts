/** Something that a game's rules did wrong, in words that follow the name of the function that did it. */
export class RulesMistake extends Error {}
