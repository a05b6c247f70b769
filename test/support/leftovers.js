/** How to end what a test file has started or made. setup.js calls them after each file, the latest first. */
export const leftovers = [];
