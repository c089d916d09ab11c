/** 0, 1, …, count − 1. */
export function range(count: number): number[] {
  // Several times quicker than `Array.from`, and every product calls it.
  const indices: number[] = [];
  for (let index = 0; index < count; index++) indices.push(index);
  return indices;
}

/** An element that must exist, so that a wrong index is an error and not a silent zero. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}.`);
  return item;
}
