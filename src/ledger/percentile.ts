/** By nearest rank; null for no values. It reorders them, and selects in linear time rather than sort. */
export function percentile(values: Float64Array, rank: number): number | null {
  const target = Math.ceil(rank * values.length) - 1;
  const at = (index: number) => values[index] as number;
  for (let low = 0, high = values.length - 1; low < high;) {
    const pivot = at(target);
    let left = low;
    let right = high;
    while (left <= right) {
      while (at(left) < pivot) left++;
      while (at(right) > pivot) right--;
      if (left > right) break;
      const swapped = at(left);
      values[left++] = at(right);
      values[right--] = swapped;
    }
    if (right < target) low = left;
    if (left > target) high = right;
  }
  return values[target] ?? null;
}
