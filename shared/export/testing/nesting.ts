/** The slices of one lane that a trace viewer, reading them in order, could not put on its stack. */
export function misnested<Slice extends { start: number; end: number }>(slices: Slice[]): Slice[] {
  let open: Slice[] = [];
  return slices.filter((slice, index) => {
    open = open.filter(({ end }) => end > slice.start);
    const crosses = open.some(({ end }) => end < slice.end) || slice.start < slices[index - 1]?.start;
    open.push(slice);
    return crosses;
  });
}
