/** A stretch of time, in microseconds, with what happened during it. */
export interface Slice {
  name: string;
  /** The group of lanes that it goes to when it is not nested. */
  track: string;
  start: number;
  end: number;
  args: Record<string, unknown>;
  children: Slice[];
}

export interface Lane {
  track: string;
  /** Parents come before their children. */
  slices: Slice[];
}

/**
 * In one lane of a trace, two slices are disjoint or one holds the other. So a child that sticks out of its
 * parent, or overlaps an elder sibling, moves to its own track.
 */
export function packLanes(roots: Slice[]): Lane[] {
  const families: { root: Slice; members: Slice[] }[] = [];
  const addFamily = (root: Slice): number => families.push({ root, members: nested(root) });
  const nested = (parent: Slice): Slice[] => {
    let freeFrom = parent.start;
    const descendants = parent.children.toSorted(byTime).flatMap((child) => {
      if (child.start < freeFrom || child.end > parent.end) {
        addFamily(child);
        return [];
      }
      freeFrom = child.end;
      return nested(child);
    });
    return [parent, ...descendants];
  };
  roots.forEach(addFamily);

  const tracks = new Map<string, (Lane & { freeFrom: number })[]>();
  for (const { root, members } of families.sort((a, b) => byTime(a.root, b.root))) {
    const lanes = tracks.get(root.track) ?? [];
    tracks.set(root.track, lanes);
    let lane = lanes.find(({ freeFrom }) => freeFrom <= root.start);
    if (!lane) lanes.push((lane = { track: root.track, slices: [], freeFrom: 0 }));
    for (const member of members) lane.slices.push(member);
    lane.freeFrom = root.end;
  }
  return [...tracks.values()].flat();
}

function byTime(a: Slice, b: Slice): number {
  return a.start - b.start || a.end - b.end;
}
