import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** As in table.css. */
export const rowHeight = 28;
/** Firefox stops at 17 million pixels. A longer list scrolls by more than a pixel for each pixel. */
const maxHeight = 15_000_000;

/** A new table draws this much, and the rest in the next frame, which keeps each task short. */
const firstScreen = 10 * rowHeight;

const positions = new Map<string, number>();

/** Works out which rows of a long list a scrolling element shows. Each `key` keeps its own position, for Back. */
export function useWindow(total: number, key: string) {
  const element = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const [visible, setVisible] = useState(firstScreen);

  useLayoutEffect(() => {
    // The header takes one row.
    const observer = new ResizeObserver(() => setVisible((element.current?.clientHeight ?? 0) - rowHeight));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    // Scrolling forces a layout, which a new table is better spared.
    if ((positions.get(key) ?? 0) !== scrollTop) scrollTo(positions.get(key) ?? 0);
  }, [key]);

  const height = Math.min(total * rowHeight, maxHeight);
  const scale = height < maxHeight ? 1 : (total * rowHeight - visible) / (height - visible);
  const clamped = Math.max(0, Math.min(scrollTop, height - visible));
  const top = clamped * scale;
  const first = Math.max(0, Math.floor(top / rowHeight) - 4);

  function scrollTo(position: number) {
    if (element.current) element.current.scrollTop = position;
    setScrollTop(element.current?.scrollTop ?? 0);
  }

  return {
    element,
    height,
    first,
    end: Math.min(total, Math.ceil((top + visible) / rowHeight) + 4),
    /** Where in the list's element the first row goes. */
    offset: clamped + first * rowHeight - top,
    rowsPerScreen: Math.max(1, Math.floor(visible / rowHeight)),
    onScroll() {
      positions.set(key, element.current?.scrollTop ?? 0);
      setScrollTop(element.current?.scrollTop ?? 0);
    },
    reveal(index: number) {
      const wanted = Math.max(Math.min(top, index * rowHeight), (index + 1) * rowHeight - visible);
      if (wanted !== top) scrollTo(wanted / scale);
    },
  };
}
