import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Asks until the answer is truthy, and gives it. A page that is still loading may throw instead. */
export async function until(what, ask) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
  }
  throw new Error(`It never happened that ${what}`, { cause });
}
