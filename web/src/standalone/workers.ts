import address from "grapeshot:engine-address";
import script from "grapeshot:worker";
import workerFile from "grapeshot:worker-file";
import type { EngineCode } from "../worker/messages";

export const packedEngine = fetch(address).then((response) => {
  if (!response.ok) throw new Error(`the engine could not be fetched (${response.status})`);
  return response.arrayBuffer();
});

/**
 * The site's host starts sooner from a file. The Lab's workers take the page's own copy, since an update may have
 * replaced that file by the time that they are wanted.
 */
const scriptFor = (role: string) =>
  (role === "host" && workerFile) || URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

export interface EngineWorker<To> {
  post(message: To): void;
  terminate(): void;
}

/** A worker that cannot start says that it has `failed`, as one does that stops later. */
export function startWorker<To, From>(
  role: "host" | "player",
  code: EngineCode | Promise<EngineCode>,
  hear: (message: From | { type: "failed"; message: string }) => void,
): EngineWorker<To> {
  const worker = new Worker(scriptFor(role), { name: role });
  const fail = ({ message }: { message?: string }) => hear({ type: "failed", message: message ?? "a worker failed" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = fail;
  const started = Promise.resolve(code).then((engine) => worker.postMessage({ type: role, engine }));
  started.catch(fail);
  return {
    post: (message) => void started.then(() => worker.postMessage(message)),
    terminate: () => worker.terminate(),
  };
}
