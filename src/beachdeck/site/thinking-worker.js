/** @file The worker that searches. It answers each job with its result, or with nothing. */

import { startPython } from "./python.js";

/** @param {number} share How much of the job is done. */
const report = (share) => postMessage(share);

self.onmessage = ({ data: python }) => {
  const starting = startPython(python);
  starting.catch(() => {}); // each job reports it
  self.onmessage = async ({ data: job }) => {
    try {
      const result = (await starting).browser.think(job, report);
      postMessage(result.toJs());
      result.destroy();
    } catch (error) {
      console.error(error);
      postMessage(null);
    }
  };
};
