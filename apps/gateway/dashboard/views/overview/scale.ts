/** The least round number that reaches `highest`. Its half, which labels the middle line, is round too. */
export function scaleTop(highest: number): number {
  const power = 10 ** Math.floor(Math.log10(highest));
  return power * ([1, 2, 4, 6, 8].find((step) => step * power >= highest) ?? 10);
}
