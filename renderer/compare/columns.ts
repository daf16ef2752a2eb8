import { growthOf, signed, type Pair } from '../../shared/diagnose/compare';
import type { Column } from '../ui/table';

export function numberColumns(subject: string, format: (value: number) => string): Column<Pair<number>>[] {
  const side = (title: string, key: 'before' | 'after'): Column<Pair<number>> => ({
    title,
    width: 110,
    numeric: true,
    text: ({ [key]: value }) => (value === null ? '–' : format(value)),
    sortBy: (pair) => pair[key],
  });
  return [
    { title: subject, mono: true, text: ({ name }) => name, sortBy: ({ name }) => name },
    side('A', 'before'),
    side('B', 'after'),
    {
      title: 'Difference',
      width: 110,
      numeric: true,
      text: (pair) => signed(growthOf(pair), format),
      sortBy: growthOf,
    },
  ];
}

export const VERSION_COLUMNS: Column<Pair<string>>[] = [
  { title: 'Name', text: ({ name }) => name },
  { title: 'A', text: ({ before }) => before ?? '–' },
  { title: 'B', text: ({ after }) => after ?? '–' },
];
