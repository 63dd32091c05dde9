import { parentPort, workerData } from 'node:worker_threads';
import { verify } from '../../dist/modules/verify/index.js';

const { jobs, seconds } = workerData;

function perSecond(seconds) {
  const began = performance.now();
  let count = 0;
  for (; performance.now() - began < seconds * 1000; count += jobs.length)
    for (const { replay, expected } of jobs) verify(replay, expected);
  return (count * 1000) / (performance.now() - began);
}

// The first second warms the compiler up.
perSecond(1);
parentPort.postMessage(perSecond(seconds));
