// Line icons, each one path on a 24 by 24 grid.
import { svg } from './dom';

const PATHS = {
  undo: 'M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H10',
  redo: 'm16 5 4.5 4.5L16 14M20 9.5H9.5a5 5 0 0 0 0 10H14',
  hint: 'M9 17.5c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4',
  flag: 'M5.5 21V4c5-2.5 8 2.5 13.5 0v9.5c-5.5 2.5-8.5-2.5-13.5 0',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16m-4-4 4 4 4-4',
  more: 'M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
  first: 'M6 6v12M17 6l-6 6 6 6',
  back: 'm15 6-6 6 6 6',
  forward: 'm9 6 6 6-6 6',
  last: 'M18 6v12M7 6l6 6-6 6',
  skip: 'm5 6 6 6-6 6M13 6l6 6-6 6',
  close: 'm6 6 12 12M18 6 6 18',
  sliders:
    'M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M8 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  search: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0m11.2 4.7L20.5 20.5',
  download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14',
  upload: 'M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14',
  link: 'm9.5 14.5 5-5M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2',
  bin: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  edit: 'm4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  die: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  graph: 'M4 4v16h16M7.5 15l4-5 3 3 5-6.5',
  story: 'M5 4h14v16H5zM8.5 8.5h7M8.5 12h7M8.5 15.5h4',
  promote: 'M12 20V5m-6 6 6-6 6 6',
  comment: 'M4 5h16v11H10l-4 4v-4H4z',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  plus: 'M12 5v14M5 12h14',
  play: 'M7.5 5v14L19 12z',
  pause: 'M8.5 5v14M15.5 5v14',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  trophy:
    'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1.5 5 4 5.3M17 6h3.5c0 3.5-1.5 5-4 5.3M12 14v6m-4 0h8',
  paste: 'M8.5 5H6v16h12V5h-2.5M9 3h6v4H9zM9 12h6M9 16h4',
  equal: 'M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0m4.5-2h7m-7 4h7',
  person: 'M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20.5c1-7 14-7 15 0',
  computer:
    'M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const element = svg('svg', {
    viewBox: '0 0 24 24',
    class: `icon icon-${name}`,
    'aria-hidden': 'true',
  });
  element.append(svg('path', { d: PATHS[name] }));
  return element;
}
