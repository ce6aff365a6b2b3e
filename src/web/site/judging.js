// One judgement from start to end: fetch the runtime, then let the engine ask the sandbox for runs.

import { proxy } from "comlink";
import { download } from "./download.js";
import { EngineWorker } from "./engine.js";
import { Sandbox } from "./sandbox.js";

/** After Stop the engine gets this long to report what it knows. */
const LAST_WORDS = 700;

const [worker, sandbox] = [new EngineWorker(), new Sandbox()];

/**
 * @param {JudgeRequest} request
 * @param {RuntimeName} runtime
 * @param {AbortSignal} stop
 * @param {{onDownload(done: number, all: number): void, onStage(texts?: InBothLanguages): void}} progress
 * @returns {Promise<Judgement>}
 */
export async function judge(request, runtime, stop, { onDownload, onStage }) {
  sandbox.begin(await download(runtime, stop, onDownload));
  stop.throwIfAborted();
  onStage();

  /** Ends the engine's work itself: on a failure of ours, or when it is slow to stop. */
  const abandon = new AbortController();
  /** @type {((nothing: null) => void) | undefined} */
  let interrupt;
  stop.addEventListener("abort", () => {
    interrupt?.(null);
    setTimeout(() => abandon.abort(), LAST_WORDS);
  });
  /** @type {<Result>(work: () => Promise<Result>) => Promise<Result | null>} */
  const unlessStopped = (work) =>
    new Promise((resolve) => {
      interrupt = resolve;
      if (stop.aborted) resolve(null);
      else work().then(resolve, (error) => abandon.abort(error));
    });
  /** @type {Host} */
  const host = {
    build: (order) => unlessStopped(() => sandbox.build(order)),
    run: (run) => unlessStopped(() => sandbox.run(run)),
    progress: onStage,
  };
  try {
    return await worker.run((remote) => remote.judge(request, proxy(host)), abandon.signal);
  } finally {
    sandbox.finish();
  }
}
