// Percentiles, and the lines that set a figure beside its target.

/**
 * @param {number[]} values
 * @param {number} share from 0 to 1
 */
export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);

/** @param {number} time */
export const ms = (time) => `${Math.round(time)} ms`;

/**
 * @param {string} name
 * @param {string} figure
 * @param {string} [target]
 * @param {boolean} [isMet]
 */
export function print(name, figure, target, isMet) {
  const verdict = target ? `target: ${target}, ${isMet ? "met" : "MISSED"}` : "";
  console.log(`  ${name.padEnd(44)}${figure.padEnd(32)}${verdict}`.trimEnd());
}

/**
 * @param {string} name
 * @param {number} time
 * @param {number} base
 * @param {number} [most] the target for their ratio
 */
export function compare(name, time, base, most) {
  const figure = `${ms(time)} against ${ms(base)}: ${(time / base).toFixed(2)}×`;
  print(name, figure, most ? `at most ${most}×` : undefined, time / base <= (most ?? 0));
}

/**
 * Takes each measurement in turn, `count` times over, so that a busy moment falls on all alike.
 * @param {number} count
 * @param {(() => Promise<number | number[]>)[]} measurements
 */
export async function interleave(count, measurements) {
  const results = measurements.map(() => /** @type {number[]} */ ([]));
  for (let turn = 0; turn < count; turn++) {
    for (const [index, measure] of measurements.entries()) results[index].push(...[await measure()].flat());
  }
  return results;
}
