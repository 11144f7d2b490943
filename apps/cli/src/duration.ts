import { InvalidArgumentError } from "commander";

const HOUR = 3_600_000;
const UNITS = new Map([
  ["h", HOUR],
  ["d", 24 * HOUR],
  ["w", 7 * 24 * HOUR],
]);

/**
 * Reads `12h`, `30d` or `2w` as milliseconds. What it reads decides what is deleted, so a bare number is
 * refused, and so is `m`, which is minutes to some and months to others.
 */
export function parseDuration(text: string): number {
  const [, sign, amount, unit = ""] =
    /^(-?)(\d{1,6}(?:\.\d{1,6})?)\s*([a-z]*)$/.exec(text.trim().toLowerCase()) ?? [];
  if (amount !== undefined && (sign || Number(amount) === 0))
    throw new InvalidArgumentError("It must be more than zero.");
  if (amount !== undefined && unit === "")
    throw new InvalidArgumentError(`Add a unit, as in ${amount}d for days.`);
  const unitMs = UNITS.get(unit);
  if (unitMs === undefined)
    throw new InvalidArgumentError("Give hours, days or weeks, as in 12h, 30d or 2w.");
  return Number(amount) * unitMs;
}
