import { distance } from "fastest-levenshtein";

/** The candidate that a mistyped word most likely meant, if any is near. */
export function closestMatch(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(wanted.length / 4)) + 1;
  let containing: string | undefined;
  for (const candidate of candidates) {
    const lowered = candidate.toLowerCase();
    const edits = distance(wanted, lowered);
    if (edits < bestDistance) {
      best = candidate;
      bestDistance = edits;
    }
    if (wanted.length >= 3 && lowered.includes(wanted)) containing ??= candidate;
  }
  return best ?? containing;
}

/** A sentence to put after an error, or nothing. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const match = closestMatch(typed, candidates);
  return match === undefined ? "" : ` Did you mean "${match}"?`;
}
