/** One item for each value of `what`, as JSON tells values apart, in the order in which they first come. */
export function distinct<Item>(items: readonly Item[], what = (item: Item): unknown => item): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(what(item)), item])).values()];
}
