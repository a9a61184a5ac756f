/**
 * Returns a function that asks for a job to run soon. Requests that come close together share
 * one run, and those that come during a run share the next, so that slow work never piles up.
 */
export function coalesce(milliseconds: number, job: () => Promise<void>): (delay?: number) => void {
  let timer: number | undefined;
  let running = false;
  let due = false;

  async function run(): Promise<void> {
    due = true;
    if (running) return;
    running = true;
    try {
      while (due) {
        due = false;
        await job();
      }
    } finally {
      running = false;
    }
  }

  return (delay = milliseconds) => {
    clearTimeout(timer);
    timer = setTimeout(run, delay);
  };
}
