// One judgement, run or recording from start to end: fetch the runtime, then let the engine ask the sandbox for runs.

import { proxy } from "comlink";
import { download } from "./download.js";
import { EngineWorker, aborted } from "./engine.js";
import { LANES, Sandbox } from "./sandbox.js";

/** After Stop the engine gets this long to report what it knows. A busy one hears nothing, and is then ended. */
const LAST_WORDS = 600;

const WORK = /** @type {const} */ ({ judge: "judge", run: "tryOut", watch: "record" });
const [worker, sandbox] = [new EngineWorker(), new Sandbox()];

/** @type {Set<RuntimeName>} */
const warmed = new Set();

/**
 * Fetches and starts a runtime that is likely to be needed. A failure is told when it is.
 * @param {RuntimeName} runtime
 */
export function warm(runtime) {
  if (warmed.has(runtime)) return;
  warmed.add(runtime);
  download(runtime)
    .files.then((files) => (sandbox.supply(runtime, files), sandbox.warm(runtime)))
    .catch(() => {});
}

/**
 * @param {ResultKind} kind
 * @param {JudgeRequest} request
 * @param {RuntimeName} runtime
 * @param {AbortSignal} stop
 * @param {{onDownload(done: number, all: number): void, onStage(texts?: InBothLanguages): void, onNews(news: News | Hints): void}} listeners
 * @returns {Promise<Judgement | Recording | Refusal>}
 */
export async function judge(kind, request, runtime, stop, { onDownload, onStage, onNews }) {
  const { files } = Object.assign(download(runtime), { onProgress: onDownload });
  sandbox.supply(runtime, await Promise.race([files, aborted(stop)]));
  onStage();

  /** Ends the engine's work itself: on a failure of ours, or when it is slow to stop. */
  const abandon = new AbortController();
  /** @type {Set<(nothing: null) => void>} */
  const underWay = new Set();
  stop.addEventListener("abort", () => {
    underWay.forEach((interrupt) => interrupt(null));
    setTimeout(() => abandon.abort(), LAST_WORDS);
  });
  let isOver = false;
  /** @type {<Result>(work: () => Promise<Result>) => Promise<Result | null>} */
  const unlessStopped = (work) =>
    new Promise((resolve) => {
      if (stop.aborted) return resolve(null);
      underWay.add(resolve);
      work()
        .then(resolve, (error) => isOver || abandon.abort(error))
        .finally(() => underWay.delete(resolve));
    });
  /** @type {Host} */
  const host = {
    build: (order) => unlessStopped(() => sandbox.build(order)),
    run: (run) => unlessStopped(() => sandbox.run(run)),
    progress: onStage,
    announce: onNews,
  };
  try {
    /** @type {(remote: import("./engine.js").Remote) => ReturnType<typeof judge>} */
    const job = (remote) => remote[WORK[kind]]({ ...request, lanes: LANES }, proxy(host));
    return await worker.run(job, abandon.signal);
  } finally {
    isOver = true;
    sandbox.finish();
  }
}
