const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** Best first. A cut goes at the end of a match. */
const BREAKS = [/\n\n/g, /\n/g, /[.!?…]["'”’)]?\s|[。！？；][”’」』）》】]*/g, /[^\S\u00a0\u202f]|[，、：]/g];

/** The best place to end a part that can hold at most `text`. A break that leaves it mostly empty is no use. */
export function naturalBreak(text: string): number | undefined {
  const earliest = Math.floor(text.length / 3);
  const tail = text.slice(earliest);
  for (const pattern of BREAKS) {
    const last = [...tail.matchAll(pattern)].at(-1);
    if (last) return earliest + last.index + last[0].length;
  }
  return undefined;
}

/** The last place at or before `position` that lies between graphemes, given that `start` is one. */
export function graphemeFloor(text: string, start: number, position: number): number {
  // Whether a grapheme ends here depends on one more code point and no further.
  const segment = graphemes.segment(text.slice(start, position + 2)).containing(position - start);
  return segment ? start + segment.index : position;
}

export function codePointFloor(text: string, position: number): number {
  return (text.codePointAt(position - 1) ?? 0) > 0xffff ? position - 1 : position;
}

/** Where the next visible grapheme starts, which is a space if the space carries a combining mark. */
export function skipBlank(text: string, position: number): number {
  const blank = /\s*/y;
  blank.lastIndex = position;
  blank.test(text);
  const end = blank.lastIndex;
  return end > position ? graphemeFloor(text, end - 1, end) : end;
}
